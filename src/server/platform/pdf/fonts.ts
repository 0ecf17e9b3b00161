import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create } from 'fontkit';

function load(file: string) {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`));
  const font = create(bytes);
  if (!('hasGlyphForCodePoint' in font)) throw new Error(`${file} is not a single font`);
  return { bytes, has: (codePoint: number) => font.hasGlyphForCodePoint(codePoint) };
}

export const FONTS = { regular: load('DejaVuSansCondensed.ttf'), bold: load('DejaVuSansCondensed-Bold.ttf') };
export type Weight = keyof typeof FONTS;

/** A character that the font lacks is spelt as `[U+738B]`. An empty box would make two different names look alike. */
export const printable = (text: string, weight: Weight) =>
  text
    .normalize()
    .replace(/[^\S\u00a0]+/g, ' ')
    .replace(/[\p{Bidi_Control}\p{Variation_Selector}]/gu, '')
    .replace(/[^ -~]/gu, (character) => {
      const codePoint = character.codePointAt(0) ?? 0;
      return FONTS[weight].has(codePoint) ? character : `[U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}]`;
    });
