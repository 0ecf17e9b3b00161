import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { fileTypeFromBuffer } from 'file-type';
import { type ByteSource, type Patch, patchesHidingLocation } from '#domain/files/boxes';
import { checkFile, isMadeOfBoxes, TELLING_BYTES } from '#domain/files/formats';
import { PART_BYTES } from '#domain/files/limits';
import { type FileKind, labelOf } from '#domain/files/records';
import { Refusal } from '#domain/kernel/refusal';
import type { PreparedFile } from '../../data/upload-queue';
import { shrinkPhoto } from './shrink-photo';

const sourceOf = (blob: Blob): ByteSource => ({
  size: blob.size,
  read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
});

/** Hashed part by part, so that the page stays alive through a long video. */
async function cutAndHash(blob: Blob, patches: readonly Patch[]) {
  const hash = sha256.create();
  const parts: ArrayBuffer[] = [];
  for (let start = 0; start < blob.size; start += PART_BYTES) {
    const part = new Uint8Array(await blob.slice(start, start + PART_BYTES).arrayBuffer());
    for (const { at, bytes } of patches) {
      const overlap = bytes.subarray(Math.max(0, start - at), Math.max(0, start + part.length - at));
      if (overlap.length > 0) part.set(overlap, Math.max(0, at - start));
    }
    hash.update(part);
    parts.push(part.buffer);
  }
  return { parts, sha256: bytesToHex(hash.digest()) };
}

/** Files must never take the room that the next dose needs. */
const ROOM_FOR_RECORDS = 10_000_000;

async function checkRoom(bytes: number, kind: FileKind): Promise<void> {
  const { quota, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
  if (quota === undefined || quota - usage >= bytes + ROOM_FOR_RECORDS) return;
  const remedy = 'Connect so that waiting files can be sent, or free some space, then try again.';
  throw new Refusal('too_large', `This device has no room for this ${kind}. ${remedy}`);
}

/** Turns what the camera or the picker gave into what is stored, or throws a Refusal with the reason. */
export async function prepareFile(file: File, kind: FileKind): Promise<PreparedFile> {
  const source = sourceOf(file);
  const head = await source.read(0, TELLING_BYTES).catch(() => {
    throw new Refusal('invalid', 'This file could not be opened. Choose it again.');
  });
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  const found = (await checkFile(source, type?.mime, [kind])).mediaType;
  const { content, preview } = kind === 'photo' ? await shrinkPhoto(file, found) : { content: file };
  await checkRoom(content.size, kind);
  const cut = await cutAndHash(content, isMadeOfBoxes(found) ? await patchesHidingLocation(source) : []);
  return {
    attachment: { sha256: cut.sha256, kind, bytes: content.size, name: labelOf(file.name) },
    mediaType: kind === 'photo' ? content.type : found,
    parts: cut.parts,
    preview: await preview?.arrayBuffer(),
  };
}
