import { useEffect, useState } from 'react';
import { transact } from '../../data/device';
import type { Tables } from '../../data/device-database';
import { device } from '../../data/this-device';

type Reading = (tables: Tables, id: string) => Promise<{ pieces: ArrayBuffer[]; type: string } | undefined>;

export const readPreview: Reading = async ({ uploadPreviews }, id) => {
  const preview = await uploadPreviews.get(id);
  return preview && { pieces: [preview.data], type: 'image/jpeg' };
};

export const readWhole: Reading = async ({ uploads, uploadParts }, id) => {
  const upload = await uploads.get(id);
  const parts = await uploadParts.where('[uploadId+part]').between([id, 0], [id, Infinity]).toArray();
  return upload && parts.length > 0 ? { pieces: parts.map(({ data }) => data), type: upload.mediaType } : undefined;
};

/** An address for bytes on this device, for as long as the component is shown. Null if it has none. */
export function useFileUrl(id: string, read: Reading): string | null | undefined {
  const [found, setFound] = useState<{ id: string; url: string | null }>();
  useEffect(() => {
    let url: string | null = null;
    let shown = true;
    void transact(device, 'r', (tables) => read(tables, id))
      .catch(() => undefined)
      .then((content) => {
        if (shown && content) url = URL.createObjectURL(new Blob(content.pieces, { type: content.type }));
        return shown && setFound({ id, url });
      });
    return () => {
      shown = false;
      if (url) URL.revokeObjectURL(url);
    };
  }, [id, read]);
  return found?.id === id ? found.url : undefined;
}
