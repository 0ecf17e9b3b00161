import type { Readable } from 'node:stream';
import { capabilitiesAt } from '#domain/access/actor';
import { exportInspectionPack } from '#domain/inspection/contracts';
import { dayIn } from '#domain/kernel/dates';
import { inChunks } from '#domain/kernel/grouping';
import { periodOfDays } from '#domain/kernel/periods';
import { invalidField } from '#domain/kernel/refusal';
import { fold } from '#domain/kernel/text';
import { type Extract, readerOf, registerCsv, registerPdf } from '#server/features/drugbook/public';
import { readScripts, scripts, scriptsPdf } from '#server/features/scripts/public';
import { printStocktake } from '#server/features/stocktake/public';
import { csvStream } from '#server/platform/csv/write-csv';
import { among } from '#server/platform/database/database';
import type { Feature } from '#server/platform/feature';
import { type ZipEntry, zipStream } from '#server/platform/files/zip-stream';
import { handle } from '#server/platform/http/handler';
import { coverOf, doseColumns, dosePages } from './dose-scripts';
import { gather } from './gather';
import { discrepanciesCsv, fridgeCsv, staffCsv } from './pack-tables';
import { summaryPdf } from './summary-pdf';

const SCRIPTS_AT_A_TIME = 200;

async function* scriptsAmong(extract: Extract, ids: ReadonlySet<string>) {
  for (const some of inChunks([...ids], SCRIPTS_AT_A_TIME))
    yield* await readerOf(extract)((tx) => readScripts(tx, among(scripts.id, some)));
}

const packer = handle(exportInspectionPack, async ({ startDate, endDate, maskPatients = false }, call) => {
  const { tx, clinic, actor, services } = call;
  const { timeZone } = clinic;
  if (endDate < startDate) throw invalidField('endDate', 'The end date cannot be before the start date.');
  const period = periodOfDays(startDate, endDate, timeZone);
  const { database } = services;
  const extract: Extract = { database, clinic, period, timeZone, medicineIds: undefined, masked: maskPatients };
  const gathered = await gather(tx, clinic, period);
  const printing = { ...gathered.premises, by: actor.name, at: services.now(), timeZone };

  // Filled as the list of doses is written, which is why the scripts and the summary come after it.
  const covers = new Map<string, number>();
  const scriptIds = new Set<string>();
  async function* tallied() {
    for await (const page of dosePages(extract)) {
      for (const dose of page) {
        covers.set(coverOf(dose), (covers.get(coverOf(dose)) ?? 0) + 1);
        if (dose.script) scriptIds.add(dose.script.id);
      }
      yield page;
    }
  }

  const file = (name: string, open: () => Readable | Promise<Readable>): ZipEntry => ({ name, open });
  const readsCharts = capabilitiesAt(actor, clinic).includes('patients.read');
  // A script gives the patient's address and date of birth, which the register alone does not open.
  const withScripts = !maskPatients && readsCharts;
  const parts = [
    file('register.pdf', () => registerPdf(extract, printing)),
    file('register.csv', () => registerCsv(extract)),
    file('doses-and-scripts.csv', () => csvStream(doseColumns(extract, readsCharts), tallied())),
    ...(withScripts ? [file('scripts.pdf', () => scriptsPdf(scriptsAmong(extract, scriptIds), printing))] : []),
    ...gathered.stocktakes.map(({ id, startedAt }, at) =>
      file(`stocktakes/${at + 1}-${dayIn(startedAt, timeZone)}.pdf`, async () => {
        const { stream } = await readerOf(extract)((own) => printStocktake(own, clinic, id, printing));
        return stream;
      }),
    ),
    file('discrepancies.csv', () => discrepanciesCsv(gathered, timeZone)),
    file('fridge-log.csv', () => fridgeCsv(gathered, timeZone)),
    file('staff.csv', () => staffCsv(gathered, dayIn(printing.at, timeZone))),
  ];
  const files = parts.map(({ name }) => name);
  const summary = file('summary.pdf', () => summaryPdf({ ...printing, extract, gathered, covers, files }));
  return {
    stream: zipStream([...parts, summary]),
    fileName: `inspection-${fold(clinic.name)}-${startDate}-to-${endDate}.zip`,
  };
});

export const inspectionFeature: Feature = { handlers: [packer], syncedTables: [] };
