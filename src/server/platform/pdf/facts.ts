import type { Sheet } from './sheet';
import { drawLines, type Text } from './typeset';

const LABEL_WIDTH = 120;

export const titled = (text: string): Text => ({ text, size: 15, weight: 'bold', tone: 'brand' });

/** A heading, and under it each label beside its value. A fact with no value is left out. */
export function writeFacts(sheet: Sheet, heading: string, facts: [label: string, value: Text | null | false][]): void {
  sheet.makeRoom(48);
  sheet.write([heading], { size: 11, weight: 'bold' });
  sheet.skip(3);
  const [x, width] = [sheet.left + LABEL_WIDTH, sheet.width - LABEL_WIDTH];
  for (const [label, value] of facts) {
    if (!value) continue;
    const paragraphs = typeof value === 'string' ? value.split('\n') : [value];
    for (const [at, line] of sheet.set(paragraphs, width).entries()) {
      sheet.makeRoom(line.height);
      const labelled = at === 0 ? sheet.set([label], LABEL_WIDTH, { tone: 'quiet' }) : [];
      drawLines(sheet.pdf, labelled, { x: sheet.left, y: sheet.y, width: LABEL_WIDTH });
      drawLines(sheet.pdf, [line], { x, y: sheet.y, width });
      sheet.skip(line.height);
    }
    sheet.skip(2);
  }
  sheet.skip(10);
}
