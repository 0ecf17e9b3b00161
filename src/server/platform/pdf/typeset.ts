import { printable, runsOf, type Weight } from './fonts';

export interface Style {
  size?: number;
  weight?: Weight;
  tone?: keyof typeof TONES;
}

export type Text = string | (Style & { text: string });

/** A line that fits its column. */
export interface SetLine extends Required<Style> {
  text: string;
  height: number;
}

export const TONES = { ink: '#16211d', quiet: '#4d5a55', brand: '#14493a', danger: '#a11b1b' };

const LEADING = 1.3;
/** The main font's, so that both fonts stand on one baseline. */
const ASCENT = 0.928;
/** Broken over two lines, a figure would read as two, so a wide one is set smaller instead. */
const FIGURE = /^[−+$]{0,2}[\d,.]{1,14}$/;
const graphemes = new Intl.Segmenter('en-AU');

/** A word wider than its column is broken between letters, keeping a spelt-out character whole. */
const piecesOf = (word: string) =>
  word
    .split(/(\[U\+\w{4,6}\])/)
    .flatMap((part, at) => (at % 2 ? part : Array.from(graphemes.segment(part), ({ segment }) => segment)));

const widthOf = (pdf: PDFKit.PDFDocument, text: string, weight: Weight) =>
  runsOf(text, weight).reduce((total, run) => total + pdf.font(run.font).widthOfString(run.text), 0);

function wrap(text: string, fits: (line: string) => boolean): string[] {
  if (fits(text)) return [text];
  const lines: string[] = [];
  let line = '';
  const append = (piece: string, gap: string) => {
    if (line && !fits(line + gap + piece)) lines.push(line);
    else if (line) piece = line + gap + piece;
    line = piece;
  };
  for (const word of text.split(' ')) {
    const parts = fits(word) ? [word] : word.split(/(?<=-)/).flatMap((part) => (fits(part) ? part : piecesOf(part)));
    parts.forEach((part, at) => append(part, at === 0 ? ' ' : ''));
  }
  return [...lines, line];
}

/** Breaks paragraphs into lines no wider than `width`. Nothing is ever dropped. */
export function typeset(pdf: PDFKit.PDFDocument, paragraphs: readonly Text[], width: number, base: Style): SetLine[] {
  return paragraphs.flatMap((paragraph) => {
    const given = typeof paragraph === 'string' ? { text: paragraph } : paragraph;
    const { text, size = 9, weight = 'regular', tone = 'ink' } = { ...base, ...given };
    if (text === '') return [];
    pdf.font(weight).fontSize(size);
    if (FIGURE.test(text)) {
      const fitted = size * Math.min(1, width / pdf.widthOfString(text));
      return [{ text, size: fitted, weight, tone, height: size * LEADING }];
    }
    const lines = wrap(printable(text, weight), (line) => widthOf(pdf, line, weight) <= width);
    return lines.map((line) => ({ text: line, size, weight, tone, height: size * LEADING }));
  });
}

/** Text that a person typed, with its line breaks kept. */
export const paragraphsOf = (typed: string) => typed.split(/[\r\n]+/);

export const heightOf = (lines: readonly SetLine[]) => lines.reduce((total, { height }) => total + height, 0);

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** pdfkit shapes each Arabic or Hebrew word, but would place a run of them from left to right. */
function inVisualOrder(text: string): string[] {
  const words: string[] = [];
  let runStart = 0;
  for (const word of text.split(' ')) {
    if (RIGHT_TO_LEFT.test(word)) words.splice(runStart, 0, word);
    else runStart = words.push(word);
  }
  return words;
}

export function drawLines(
  pdf: PDFKit.PDFDocument,
  lines: readonly SetLine[],
  box: { x: number; y: number; width: number; align?: 'right' },
): void {
  let { y } = box;
  for (const { text, size, weight, tone, height } of lines) {
    pdf.fontSize(size).fillColor(TONES[tone]);
    let x = box.align === 'right' ? box.x + box.width - widthOf(pdf, text, weight) : box.x;
    for (const piece of RIGHT_TO_LEFT.test(text) ? inVisualOrder(text) : [text]) {
      for (const run of runsOf(piece, weight)) {
        pdf.font(run.font).text(run.text, x, y + size * ASCENT, { lineBreak: false, baseline: 'alphabetic' });
        x += pdf.widthOfString(run.text);
      }
      x += widthOf(pdf, ' ', weight);
    }
    y += height;
  }
}
