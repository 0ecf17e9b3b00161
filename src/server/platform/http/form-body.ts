import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import type { FormFiles } from '#domain/api/contract';
import { formatBytes } from '#domain/files/limits';
import { invalidField, Refusal } from '#domain/kernel/refusal';

/** A file from a multipart body. It is on disk until the handler has answered. */
export interface ReceivedFile {
  name: string;
  path: string;
  size: number;
}

async function readParts(request: FastifyRequest, { field, most, largest }: FormFiles, newPath: () => string) {
  const fields = new Map<string, unknown>();
  const files: ReceivedFile[] = [];
  let room = largest;
  const tooLarge = () => new Refusal('too_large', `The files may come to at most ${formatBytes(largest)}.`);
  for await (const part of request.parts({ limits: { fileSize: largest + 1, fields: 50, fieldSize: 10_000 } })) {
    if (part.type === 'field') {
      fields.set(part.fieldname, part.value);
      continue;
    }
    if (part.fieldname !== field) throw invalidField(field, `Send files in the field “${field}”.`);
    if (files.length === most) throw invalidField(field, `Send at most ${most} at a time.`);
    const path = newPath();
    const before = room;
    await pipeline(
      part.file,
      async function* (chunks: AsyncIterable<Buffer>) {
        for await (const chunk of chunks) {
          room -= chunk.length;
          if (room < 0) throw tooLarge();
          yield chunk;
        }
      },
      createWriteStream(path),
    );
    files.push({ name: part.filename ?? '', path, size: before - room });
  }
  if (files.length === 0) throw invalidField(field, 'Attach a file.');
  return { fields: Object.fromEntries(fields), files };
}

export async function readForm(request: FastifyRequest, wanted: FormFiles, newPath: () => string) {
  if (!request.isMultipart()) throw new Refusal('malformed', 'Send the body as multipart/form-data.');
  return readParts(request, wanted, newPath).catch((error: unknown) => {
    // Only a fault of our own disk names a system call. Anything else is the form's.
    const ours = error instanceof Error && 'syscall' in error && Reflect.get(error, 'code') !== 'ECONNRESET';
    if (error instanceof Refusal || ours) throw error;
    throw new Refusal('malformed', 'The form is cut short or could not be read. Send it again.');
  });
}
