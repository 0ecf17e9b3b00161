import { eq } from 'drizzle-orm';
import { exportMonthPdf, exportRangeCsv, exportRangePdf } from '#domain/drugbook/export-contracts';
import { type Day, wallTime } from '#domain/kernel/dates';
import { type Period, periodOfDays, periodOfMonth } from '#domain/kernel/periods';
import { invalidField, notFound } from '#domain/kernel/refusal';
import { fold } from '#domain/kernel/text';
import type { ClinicFacts } from '#domain/sync/command';
import { type Call, type Download, handle } from '#server/platform/http/handler';
import { organisations } from '#server/platform/tenancy/tables';
import type { Extract } from './extract';
import { medicineAt, periodAsked } from './lines';
import { registerCsv } from './register-csv';
import { daysOf, registerPdf } from './register-pdf';

// A handler only checks the request. Its stream reads nothing until the handler's transaction has ended.

type ClinicCall = Call & { clinic: ClinicFacts };

interface Scope {
  productId?: string[];
  maskPatients?: boolean;
  timeZone?: string;
}

async function extractOf(input: Scope, period: Period, { tx, clinic, services }: ClinicCall): Promise<Extract> {
  const { productId: medicineIds, maskPatients: masked = false, timeZone = clinic.timeZone } = input;
  for (const id of medicineIds ?? []) await medicineAt(tx, clinic, id);
  return { database: services.database, clinic, period, timeZone, medicineIds, masked };
}

function rangeOf(input: Scope & { startDate: Day; endDate: Day }, call: ClinicCall): Promise<Extract> {
  const { startDate, endDate, timeZone = call.clinic.timeZone } = input;
  if (endDate < startDate) throw invalidField('endDate', 'The end date cannot be before the start date.');
  return extractOf(input, periodOfDays(startDate, endDate, timeZone), call);
}

const fileNameOf = (extract: Extract, extension: string) =>
  `drugbook-${fold(extract.clinic.name)}-${daysOf(extract).join('-to-')}.${extension}`;

async function asPdf(extract: Extract, { tx, clinic, actor, services }: ClinicCall): Promise<Download> {
  const [organisation] = await tx.select().from(organisations).where(eq(organisations.id, clinic.organisationId));
  if (!organisation) throw notFound('organisation');
  const printing = { organisationName: organisation.name, by: actor.name, at: services.now() };
  return { stream: registerPdf(extract, printing), fileName: fileNameOf(extract, 'pdf') };
}

export const exporters = [
  handle(exportMonthPdf, async (input, call) => {
    const { timeZone } = call.clinic;
    const now = call.services.now();
    const period = periodAsked(input, timeZone, now) ?? periodOfMonth(wallTime(now, timeZone).slice(0, 7), timeZone);
    return asPdf(await extractOf(input, period, call), call);
  }),

  handle(exportRangePdf, async (input, call) => asPdf(await rangeOf(input, call), call)),

  handle(exportRangeCsv, async (input, call) => {
    const extract = await rangeOf(input, call);
    return { stream: registerCsv(extract), fileName: fileNameOf(extract, 'csv') };
  }),
];
