// Apart from csv-table, so that a form that reads a typed date or number does not load the CSV parser.

/** A cell's value, or why it has none. */
export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** A cell as a message shows it. */
export const quoted = (cell: string) => `“${cell.length > 80 ? `${cell.slice(0, 80)}…` : cell}”`;
