import type { Sheet } from './sheet';
import { drawLines, heightOf, type SetLine, type Style, type Text } from './typeset';

export interface TableColumn<Key extends string> {
  key: Key;
  heading: string;
  /** Its share of the page's width, against the other columns' shares. */
  share: number;
  align?: 'right';
}

export type Cells<Key extends string> = Partial<Record<Key, Text | Text[]>>;

const PADDING = 3;
/** Keeps a right-aligned figure from reading as part of the text in the next column. */
const FIGURE_GUTTER = 4;
const BODY: Style = { size: 7.5 };
const SHADE = '#e9f1ed';

/** Room for the column headings and two short rows, so that a caption is never left alone at the foot of a page. */
const OPENING_ROOM = 80;

const tallest = (cells: SetLine[][]) => Math.max(...cells.map(heightOf)) + 2 * PADDING;

/** Takes from the front of `lines` as many as fit. */
function takeFitting(lines: SetLine[], room: number): SetLine[] {
  let used = 0;
  const overflow = lines.findIndex(({ height }) => (used += height) > room);
  return lines.splice(0, overflow === -1 ? lines.length : Math.max(overflow, 1));
}

/** A table of any length, whose caption and column headings repeat on each page that it reaches. */
export class Table<Key extends string> {
  private readonly boxes: (TableColumn<Key> & { x: number; width: number })[];

  constructor(
    private readonly sheet: Sheet,
    columns: readonly TableColumn<Key>[],
    private readonly caption: (continued: boolean) => Text[],
  ) {
    const scale = sheet.width / columns.reduce((total, { share }) => total + share, 0);
    let edge = sheet.left;
    this.boxes = columns.map((column) => {
      const x = edge + PADDING;
      edge += column.share * scale;
      const gutter = column.align === 'right' ? FIGURE_GUTTER : 0;
      return { ...column, x, width: column.share * scale - 2 * PADDING - gutter };
    });
    sheet.makeRoom(heightOf(sheet.set(caption(false))) + OPENING_ROOM);
    this.drawHead(false);
  }

  /** A row stays on one page, unless it is so tall that it must run on. */
  row(cells: Cells<Key>, style: Style = {}): void {
    const { sheet } = this;
    const rest = this.boxes.map(({ key, width }) => sheet.set([cells[key] ?? []].flat(), width, { ...BODY, ...style }));
    if (tallest(rest) > sheet.room && Math.min(tallest(rest), sheet.pageRoom / 2) > sheet.room) this.turnPage();
    for (;;) {
      this.draw(rest.map((lines) => takeFitting(lines, sheet.room - 2 * PADDING)));
      if (rest.every((lines) => lines.length === 0)) return;
      this.turnPage();
    }
  }

  private turnPage(): void {
    this.sheet.newPage();
    this.drawHead(true);
  }

  private drawHead(continued: boolean): void {
    const { sheet } = this;
    sheet.write(this.caption(continued));
    sheet.skip(4);
    const headings = this.boxes.map(({ heading, width }) => sheet.set([heading], width, { ...BODY, weight: 'bold' }));
    sheet.pdf.rect(sheet.left, sheet.y, sheet.width, tallest(headings)).fill(SHADE);
    this.draw(headings);
  }

  private draw(cells: SetLine[][]): void {
    const { sheet } = this;
    this.boxes.forEach((box, at) => drawLines(sheet.pdf, cells[at] ?? [], { ...box, y: sheet.y + PADDING }));
    sheet.skip(tallest(cells));
    sheet.rule();
  }
}
