import { Refusal } from '../kernel/refusal';
import type { ByteSource } from './boxes';
import { checkSize, MOST_PIXELS } from './limits';
import type { FileKind } from './records';
import { boxesAreWhole, jpegIsWhole, pdfIsWhole, pngIsWhole, webmIsWhole, webpIsWhole } from './wholeness';

const FORMATS: Record<string, { kind: FileKind; isWhole(source: ByteSource): Promise<boolean> }> = {
  'image/jpeg': { kind: 'photo', isWhole: jpegIsWhole },
  'image/png': { kind: 'photo', isWhole: pngIsWhole },
  'image/webp': { kind: 'photo', isWhole: webpIsWhole },
  'image/avif': { kind: 'photo', isWhole: boxesAreWhole('meta') },
  'image/heic': { kind: 'photo', isWhole: boxesAreWhole('meta') },
  'image/heif': { kind: 'photo', isWhole: boxesAreWhole('meta') },
  'video/mp4': { kind: 'video', isWhole: boxesAreWhole('moov') },
  'video/x-m4v': { kind: 'video', isWhole: boxesAreWhole('moov') },
  'video/quicktime': { kind: 'video', isWhole: boxesAreWhole('moov') },
  'video/webm': { kind: 'video', isWhole: webmIsWhole },
  'application/pdf': { kind: 'document', isWhole: pdfIsWhole },
};

const NAMED: Record<FileKind, string> = {
  photo: 'a photo (JPEG, PNG, WebP or AVIF)',
  video: 'a video (MP4, MOV or WebM)',
  document: 'a document (PDF)',
};

/** How many of a file's first bytes tell its type. */
export const TELLING_BYTES = 4100;

const refuse = (code: string, message: string) => new Refusal('invalid', message, { code });

/** Says what a file is, or refuses it with the reason. `mediaType` is what its bytes were found to be, if anything. */
export async function checkFile(
  source: ByteSource,
  mediaType: string | undefined,
  wanted: readonly FileKind[],
): Promise<{ kind: FileKind; mediaType: string }> {
  if (source.size === 0) throw refuse('file_cut_short', 'This file is empty. Take it again.');
  const format = mediaType === undefined ? undefined : FORMATS[mediaType];
  if (!mediaType || !format || !wanted.includes(format.kind))
    throw refuse('file_type', `This is not ${wanted.map((kind) => NAMED[kind]).join(' or ')}.`);
  checkSize(format.kind, source.size);
  if (!(await format.isWhole(source)))
    throw refuse('file_cut_short', `This ${format.kind} is cut short. Take it again, or choose a whole copy.`);
  return { kind: format.kind, mediaType };
}

export function checkPixels(width: number, height: number): void {
  if (width * height > MOST_PIXELS)
    throw new Refusal('too_large', `A photo may be at most ${MOST_PIXELS / 1e6} megapixels. Use a smaller one.`);
}

export const unreadablePhoto = (mediaType: string) =>
  /heic|heif/.test(mediaType)
    ? refuse(
        'file_heic',
        'This HEIC photo cannot be read here. Take it again in Ampoule, or export it as a JPEG. On an iPhone or iPad, Settings > Camera > Formats > Most Compatible saves JPEGs.',
      )
    : refuse('file_damaged', 'This photo is damaged and cannot be read. Take it again.');

export const isMadeOfBoxes = (mediaType: string) => mediaType.startsWith('video/') && mediaType !== 'video/webm';
