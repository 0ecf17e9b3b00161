import PdfKit from 'pdfkit';
import { FONTS } from './fonts';
import { drawLines, heightOf, type SetLine, type Style, type Text, typeset } from './typeset';

export interface Stationery {
  title: string;
  layout: 'portrait' | 'landscape';
  /** At the top left and top right of every page. */
  header: [Text[], Text[]];
  /** At the foot of every page, beside its number. */
  footer: Text[];
}

const MARGIN = 30;
const PAGE_NUMBER_WIDTH = 60;
const SMALL_PRINT: Style = { size: 7, tone: 'quiet' };

/** A4 pages, filled from the top down. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  readonly left = MARGIN;
  pageNumber = 0;
  /** Where the next thing goes. */
  y = 0;
  private top = 0;
  private bottom = 0;

  constructor(private readonly stationery: Stationery) {
    const { title, layout } = stationery;
    const info = { Title: title, Creator: 'Ampoule' };
    this.pdf = new PdfKit({ size: 'A4', layout, margin: 0, autoFirstPage: false, lang: 'en-AU', info });
    for (const [weight, { bytes }] of Object.entries(FONTS)) this.pdf.registerFont(weight, bytes);
    this.newPage();
  }

  get width(): number {
    return this.pdf.page.width - 2 * MARGIN;
  }

  get room(): number {
    return this.bottom - this.y;
  }

  /** The room on a page with nothing on it yet. */
  get pageRoom(): number {
    return this.bottom - this.top;
  }

  set(paragraphs: readonly Text[], width = this.width, style: Style = {}): SetLine[] {
    return typeset(this.pdf, paragraphs, width, style);
  }

  newPage(): void {
    const { pdf, left: x, stationery } = this;
    pdf.addPage();
    this.pageNumber += 1;
    const { width } = this;
    const [left = [], right = []] = stationery.header.map((side) => this.set(side, width / 2 - 10));
    drawLines(pdf, left, { x, y: MARGIN, width });
    drawLines(pdf, right, { x, y: MARGIN, width, align: 'right' });
    this.y = MARGIN + Math.max(heightOf(left), heightOf(right)) + 5;
    this.rule('#14493a', 1);
    this.top = this.y += 10;

    const footer = this.set(stationery.footer, width - PAGE_NUMBER_WIDTH, SMALL_PRINT);
    const y = pdf.page.height - MARGIN - heightOf(footer);
    drawLines(pdf, footer, { x, y, width });
    drawLines(pdf, this.set([`Page ${this.pageNumber}`], width, SMALL_PRINT), { x, y, width, align: 'right' });
    this.bottom = y - 8;
  }

  /** Turns the page unless this much fits, or the page is still empty. */
  makeRoom(height: number): void {
    if (height > this.room && this.y > this.top) this.newPage();
  }

  rule(colour = '#c5cfca', thickness = 0.4): void {
    const { pdf, left, y } = this;
    pdf.moveTo(left, y).lineTo(left + this.width, y);
    pdf.lineWidth(thickness).stroke(colour);
  }

  /** Keeps the paragraphs on one page if they fit on one. */
  write(paragraphs: readonly Text[], style?: Style): void {
    const lines = this.set(paragraphs, this.width, style);
    this.makeRoom(heightOf(lines));
    for (const line of lines) {
      this.makeRoom(line.height);
      drawLines(this.pdf, [line], { x: this.left, y: this.y, width: this.width });
      this.y += line.height;
    }
  }

  skip(height: number): void {
    this.y += height;
  }
}
