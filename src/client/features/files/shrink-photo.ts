import compress, { type Options } from 'browser-image-compression';
import { checkPixels, unreadablePhoto } from '#domain/files/formats';
import { Refusal } from '#domain/kernel/refusal';

/** Small print on a label stays legible at this size, and a canvas of it is well under an iPad's 16.7 megapixels. */
const LONGEST_SIDE = 2560;
const MOST_BYTES = 580_000;
const PREVIEW_SIDE = 360;

const cameOutBlank = () =>
  new Refusal('invalid', 'This photo came out blank. Close other apps and take it again.', { code: 'file_blank' });

/** A picture's size is known before it is decoded, and the browser turns it upright when it is drawn. */
async function withImage<Result>(blob: Blob, failure: Refusal, work: (image: HTMLImageElement) => Promise<Result>) {
  const image = new Image();
  const url = URL.createObjectURL(blob);
  try {
    await new Promise((resolve, reject) => {
      image.addEventListener('load', resolve);
      image.addEventListener('error', () => reject(failure));
      image.src = url;
    });
    return await work(image);
  } finally {
    image.removeAttribute('src');
    URL.revokeObjectURL(url);
  }
}

/** Past its limits Safari draws nothing and reports nothing. A real photo is never all one colour. */
function isBlank({ data }: ImageData): boolean {
  const pixels = new Uint32Array(data.buffer);
  return pixels.every((pixel) => pixel === pixels[0]);
}

async function redraw(image: HTMLImageElement, side: number, quality: number, { checked = false } = {}): Promise<Blob> {
  const scale = Math.min(1, side / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  try {
    const context = canvas.getContext('2d');
    if (!context) throw cameOutBlank();
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    if (checked && isBlank(context.getImageData(0, 0, canvas.width, canvas.height))) throw cameOutBlank();
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
    if (!blob) throw cameOutBlank();
    return blob;
  } finally {
    // Safari keeps a canvas's memory until it has no size.
    canvas.width = canvas.height = 0;
  }
}

/** An upright JPEG with no metadata, and a preview drawn from that very result. */
export async function shrinkPhoto(file: File, mediaType: string): Promise<{ content: Blob; preview?: Blob }> {
  const scaled = await withImage(file.slice(0, file.size, mediaType), unreadablePhoto(mediaType), (image) => {
    checkPixels(image.naturalWidth, image.naturalHeight);
    return redraw(image, LONGEST_SIDE, 0.92);
  });
  // Its worker would fetch the library from a CDN.
  const options = { useWebWorker: false, maxSizeMB: MOST_BYTES / 2 ** 20, initialQuality: 0.7, maxIteration: 20 };
  const attempt = (more: Options) =>
    compress(new File([scaled], file.name, { type: scaled.type }), { ...options, ...more }).catch(() => {
      throw cameOutBlank();
    });
  // Resampling again blurs small print more than a lower quality does, so it is the last resort.
  const sharper = await attempt({ alwaysKeepResolution: true, maxIteration: 10 });
  const content = sharper.size <= MOST_BYTES ? sharper : await attempt({});
  const preview = await withImage(content, cameOutBlank(), (image) =>
    redraw(image, PREVIEW_SIDE, 0.7, { checked: true }),
  );
  return { content, preview };
}
