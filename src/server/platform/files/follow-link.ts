import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { followFileLink } from '#domain/files/contracts';
import { notFound, Refusal } from '#domain/kernel/refusal';
import { handleUnscoped } from '../http/handler';
import { ifMissing } from './folder-store';

/** One range of bytes, which Safari needs to play a video. For any other kind of range the whole file is sent. */
function rangeOf(header: string | undefined, size: number) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!first && !last) return undefined;
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  return start <= end ? { start, end } : undefined;
}

export const followLinkHandler = handleUnscoped(followFileLink, async (link, { services, request, reply }) => {
  const path = await services.files.resolveLink?.(link);
  if (path && link.expires * 1000 < Date.parse(services.now()))
    throw new Refusal('forbidden', 'This link has expired. Open the file again.', { code: 'link_expired' });
  const facts = path && (await stat(path).catch(ifMissing));
  if (!path || !facts) throw notFound('file');
  const range = rangeOf(request.headers.range, facts.size);
  reply.header('accept-ranges', 'bytes').header('content-length', range ? range.end - range.start + 1 : facts.size);
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${facts.size}`);
  return { stream: createReadStream(path, range), type: link.type };
});
