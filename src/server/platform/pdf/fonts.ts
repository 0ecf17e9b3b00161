import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create } from 'fontkit';

function load(file: string) {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(file));
  const font = create(bytes);
  if (!('hasGlyphForCodePoint' in font)) throw new Error(`${file} is not a single font`);
  return { bytes, has: (character: string) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0) };
}

export const FONTS = {
  regular: load('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'),
  bold: load('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'),
  /** Plain to look at, but it has nearly every living script. */
  fallback: load('@fontsource/unifont/files/unifont-latin-400-normal.woff'),
};
export type Weight = 'regular' | 'bold';

const BEYOND_ASCII = /[^ -~]/gu;

/** A character that no font has is spelt as `[U+20BB7]`. An empty box would make two different names look alike. */
export const printable = (text: string, weight: Weight) =>
  text
    .normalize()
    .replace(/[^\S\u00a0]+/g, ' ')
    .replace(/[\p{Bidi_Control}\p{Variation_Selector}]/gu, '')
    .replace(BEYOND_ASCII, (character) =>
      FONTS[weight].has(character) || FONTS.fallback.has(character)
        ? character
        : `[U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}]`,
    );

/** Printable text, cut wherever it needs the other font. */
export function runsOf(text: string, weight: Weight): { text: string; font: keyof typeof FONTS }[] {
  if (text.match(BEYOND_ASCII)?.every(FONTS[weight].has) ?? true) return [{ text, font: weight }];
  const runs: ReturnType<typeof runsOf> = [];
  for (const character of text) {
    const [font, last] = [FONTS[weight].has(character) ? weight : ('fallback' as const), runs.at(-1)];
    if (last?.font === font) last.text += character;
    else runs.push({ text: character, font });
  }
  return runs;
}
