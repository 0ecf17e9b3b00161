export interface ImportTarget {
  /** A clinic's id or name. */
  clinic: string;
  /** The user whose access applies, and whose name goes on what is imported. */
  email: string;
  dryRun: boolean;
}

export interface ReportedRow {
  line: number;
  cells: string[];
  problems: string[];
  warnings: string[];
  already: boolean;
}

/** One kind of `ampoule import`. With no target it opens no database, and with a bad row it imports nothing. */
export type Importer = (
  bytes: Uint8Array,
  target: ImportTarget | undefined,
) => Promise<{ headings: string[]; rows: ReportedRow[] }>;
