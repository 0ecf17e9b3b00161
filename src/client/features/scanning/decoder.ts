import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import decoderUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

// Left alone, the library fetches its decoder from a CDN. This copy is installed with the app.
prepareZXingModule({ overrides: { locateFile: () => decoderUrl } });

const detector = new BarcodeDetector({ formats: ['data_matrix', 'code_128', 'ean_13', 'ean_8', 'upc_a'] });

/** A pack often has both kinds of code, and only its DataMatrix holds the batch. */
export async function decode(picture: HTMLVideoElement | Blob): Promise<string | undefined> {
  const found = await detector.detect(picture);
  return (found.find(({ format }) => format === 'data_matrix') ?? found[0])?.rawValue;
}
