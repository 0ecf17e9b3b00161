import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { checkCsvSize } from '#domain/kernel/csv-text';
import { Refusal } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { IMPORT_KINDS } from '#domain/moving-in/contracts';
import { importList } from './import-list';
import { importOpeningStock } from './import-opening-stock';
import { importProducts } from './import-products';
import type { Importer } from './importer';
import { harmless, inColumns } from './terminal';

const IMPORTERS = new Map<string, Importer>([
  ['opening-stock', importOpeningStock],
  ['products', importProducts],
  ...IMPORT_KINDS.map((kind) => [kind, importList(kind)] as const),
]);

const misuse = (message: string) => new Refusal('malformed', message);

async function readCsvFile(path: string): Promise<Uint8Array> {
  const found = await stat(path).catch(() => undefined);
  if (!found || found.isDirectory()) throw new Refusal('not_found', `There is no file at ${path}.`);
  checkCsvSize(found.size);
  return readFile(path);
}

export async function run(args: string[]): Promise<void> {
  const options = { 'dry-run': { type: 'boolean' }, clinic: { type: 'string' }, as: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { 'dry-run': dryRun = false, clinic, as: email } = values;
  const [kind = '', path, ...extra] = positionals;
  const importer = IMPORTERS.get(kind);
  if (!importer) throw misuse(`Say what to import: ${[...IMPORTERS.keys()].join(', ')}.`);
  if (!path || extra.length > 0) throw misuse('Name one CSV file to import.');
  const atClinic = importer !== importProducts;
  const target = email && Boolean(clinic) === atClinic ? { clinic: clinic ?? '', email, dryRun } : undefined;
  if (!target && (!dryRun || clinic !== undefined || email !== undefined)) {
    throw misuse(
      `Give ${atClinic ? 'both --clinic and --as' : '--as and no --clinic'}, or --dry-run alone to see how the file is read.`,
    );
  }

  const { headings, rows } = await importer(await readCsvFile(path), target);
  console.log(inColumns([headings, ...rows.map(({ cells }) => cells)]));
  for (const { line, problems, warnings } of rows) {
    for (const warning of warnings) console.error(harmless(`Line ${line}, warning: ${warning}`));
    for (const problem of problems) console.error(harmless(`Line ${line}: ${problem}`));
  }

  const bad = rows.filter(({ problems }) => problems.length > 0).length;
  const already = rows.filter((row) => row.already).length;
  const fresh = countOf(rows.length - already, 'row');
  if (bad > 0) console.error(`${countOf(bad, 'row has a problem', 'rows have problems')}. Nothing was imported.`);
  else if (!target) console.log(`Read ${fresh}. Nothing was imported.`);
  else console.log(`${dryRun ? 'Would import' : 'Imported'} ${fresh}, skipping ${already} already there.`);
  process.exitCode = bad > 0 ? 1 : 0;
}
