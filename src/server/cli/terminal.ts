/** Text from a file or a user must not be able to move the cursor or recolour the terminal. */
export const harmless = (text: string) => text.replace(/\p{Cc}/gu, '\ufffd');

const WIDEST_PADDING = 40;

/** Lines up rows of cells in columns. A very long cell pushes only its own row out. */
export function inColumns(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach(({ length }, at) => (widths[at] = Math.max(widths[at] ?? 0, Math.min(length, WIDEST_PADDING))));
  }
  const lineOf = (row: string[]) => row.map((cell, at) => harmless(cell).padEnd(widths[at] ?? 0)).join('  ');
  return rows.map((row) => lineOf(row).trimEnd()).join('\n');
}
