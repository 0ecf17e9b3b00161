import { useQuery } from '@tanstack/react-query';
import { getStoreImage, getStoreThumbnails, THUMBNAILS_PER_CALL } from '#domain/store/media-contracts';
import { request } from '../../data/api-client';
import { transact } from '../../data/device';
import { asActiveUser, callAsUser } from '../../data/session';
import { device } from '../../data/this-device';

export const fetchThumbnails = async (ids: readonly string[]) =>
  (await callAsUser(device, getStoreThumbnails, { ids: ids.join() })).thumbnails;

/** Lets the pictures of one screen share a transaction or a request. */
function together(read: (ids: string[]) => Promise<({ id: string; url: string } | undefined)[]>) {
  let open: { ids: string[]; answer: ReturnType<typeof read> } | undefined;
  return async (id: string) => {
    if (!open || open.ids.length >= THUMBNAILS_PER_CALL) {
      const ids: string[] = [];
      const answer = new Promise((resolve) => setTimeout(resolve)).then(() => {
        if (open?.ids === ids) open = undefined;
        return read(ids);
      });
      open = { ids, answer };
    }
    open.ids.push(id);
    return (await open.answer).find((one) => one?.id === id)?.url;
  };
}

const kept = together((ids) => transact(device, 'r', ({ thumbnails }) => thumbnails.bulkGet(ids)));
const fetched = together(fetchThumbnails);

async function readLarge(id: string): Promise<string> {
  const response = await asActiveUser(device, (bearer) => request(device.transport, getStoreImage, { id }, { bearer }));
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  if (typeof reader.result !== 'string' || !reader.result.startsWith('data:image/')) throw new Error('Not a picture');
  return reader.result;
}

const READERS = {
  thumbnail: async (id: string) => (await kept(id)) ?? (await fetched(id)) ?? null,
  large: readLarge,
};

export type ImageSize = keyof typeof READERS;

/** A picture as a data URL. One never changes, so it is read once. */
export const useStoreImage = (id: string | null | undefined, size: ImageSize) =>
  useQuery({
    queryKey: ['storeImage', id, size],
    queryFn: () => READERS[size](id ?? ''),
    enabled: Boolean(id),
    staleTime: ({ state }) => (state.data ? 'static' : 0),
  });
