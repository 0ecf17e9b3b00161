import { Refusal } from '../kernel/refusal';
import type { FileKind } from './records';

const MEGABYTE = 1024 * 1024;

export const LARGEST: Record<FileKind, number> = {
  photo: 25 * MEGABYTE,
  video: 250 * MEGABYTE,
  document: 25 * MEGABYTE,
};

export const MOST_PIXELS = 100_000_000;

/** With its form around it, a part still fits the 1 MB that many proxies allow a body. */
export const PART_BYTES = 1_000_000;

export const partsIn = (bytes: number) => Math.ceil(bytes / PART_BYTES);

export const formatBytes = (bytes: number) =>
  bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)}\u00a0kB` : `${Number((bytes / MEGABYTE).toFixed(1))}\u00a0MB`;

export function checkSize(kind: FileKind, bytes: number): void {
  if (bytes <= LARGEST[kind]) return;
  const remedy = kind === 'video' ? 'Record a shorter one.' : 'Use a smaller one.';
  throw new Refusal('too_large', `A ${kind} may be at most ${formatBytes(LARGEST[kind])}. ${remedy}`);
}
