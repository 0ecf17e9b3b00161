import { and, eq } from 'drizzle-orm';
import { warningsOf } from '#domain/drugbook/public';
import { dayIn } from '#domain/kernel/dates';
import { distinct, groupBy } from '#domain/kernel/grouping';
import { magnitude } from '#domain/kernel/quantity';
import { maskName } from '#domain/patients/public';
import { ORIGIN_LABELS } from '#domain/scripts/public';
import { forRegister } from '#domain/treatments/public';
import { type Extract, everyPage, readerOf } from '#server/features/drugbook/public';
import { scripts } from '#server/features/scripts/public';
import { doses } from '#server/features/treatments/public';
import { type CsvColumn, csvTime } from '#server/platform/csv/write-csv';
import { among } from '#server/platform/database/database';

/** The period's standing doses, a page at a time: each register line, once for every script that covered it. */
export async function* dosePages(extract: Extract) {
  for await (const page of everyPage(extract)) {
    const lines = page.filter(({ type, reversed }) => type === 'administered' && !reversed);
    if (lines.length === 0) continue;
    const ofLines = among(
      doses.lineId,
      lines.map(({ id }) => id),
    );
    const charted = await readerOf(extract)((tx) =>
      tx
        .select({ lineId: doses.lineId, areaName: doses.areaName, flags: doses.flags, script: scripts })
        .from(doses)
        .leftJoin(scripts, eq(scripts.id, doses.scriptId))
        .where(and(ofLines, eq(doses.active, true))),
    );
    const byLine = groupBy(charted, ({ lineId }) => lineId);
    yield lines.flatMap((line) => {
      const parts = [...groupBy(byLine.get(line.id) ?? [], ({ script }) => script?.id).values()];
      return (parts.length > 0 ? parts : [[]]).map((own) => ({
        line,
        script: own[0]?.script ?? null,
        sites: distinct(own.map(({ areaName }) => areaName)),
        flags: distinct([...line.flags, ...own.flatMap(({ flags }) => flags)]),
      }));
    });
  }
}

type DoseRow = (ReturnType<typeof dosePages> extends AsyncGenerator<infer Page> ? Page : never)[number];

export function coverOf({ line, script, flags }: DoseRow) {
  if (script) return script.status === 'declined' ? 'Script disowned by its prescriber' : 'Script on record';
  if (flags.includes('emergency')) return 'Emergency, no script';
  return line.script ? 'Reference typed in the drugbook' : 'No script on record';
}

/** Sites are from the chart, and so are screening answers, which a masked pack leaves out too. */
export const doseColumns = ({ timeZone, masked }: Extract, readsCharts: boolean): CsvColumn<DoseRow>[] => [
  { heading: 'Given', value: ({ line }) => csvTime(line.occurredAt, timeZone) },
  { heading: 'Medicine', value: ({ line }) => line.medicineName },
  { heading: 'Line', value: ({ line }) => line.number },
  { heading: 'Batch', value: ({ line }) => line.batch },
  { heading: 'Line quantity', value: ({ line }) => magnitude(line.quantity), numeric: true },
  { heading: 'Unit', value: ({ line }) => line.unit },
  { heading: 'Sites', value: ({ sites }) => (readsCharts ? sites.join(', ') : null) },
  { heading: 'Patient', value: ({ line: { patientName: name } }) => (name && masked ? maskName(name) : name) },
  { heading: 'Given by', value: ({ line }) => line.performedByName ?? line.operatorName },
  { heading: 'Cover', value: coverOf },
  { heading: 'Script', value: ({ line, script }) => script?.reference ?? line.script },
  { heading: 'Script status', value: ({ script }) => script?.status ?? null },
  { heading: 'Script source', value: ({ script }) => script && ORIGIN_LABELS[script.origin] },
  { heading: 'Prescriber', value: ({ line, script }) => script?.prescriberName ?? line.prescriberName },
  { heading: 'Prescriber’s Ahpra number', value: ({ script }) => script?.prescriberAhpraNumber ?? null },
  { heading: 'Consulted', value: ({ script }) => (script?.consultedAt ? dayIn(script.consultedAt, timeZone) : null) },
  { heading: 'Script expires', value: ({ script }) => script?.expiresOn ?? null },
  {
    heading: 'Warnings',
    value: ({ flags }) => warningsOf({ flags: readsCharts && !masked ? flags : forRegister(flags) }).join(', '),
  },
];
