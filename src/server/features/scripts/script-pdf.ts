import { and, eq, inArray } from 'drizzle-orm';
import { addDays, dayIn, formatDay, formatInstant, type Instant } from '#domain/kernel/dates';
import { formatQuantity } from '#domain/kernel/quantity';
import { invalidField, notFound } from '#domain/kernel/refusal';
import { rulesOf } from '#domain/kernel/state-rules';
import { exportScriptPdf, type ScriptInFull } from '#domain/scripts/contracts';
import { courseText, MODE_LABELS, ORIGIN_LABELS, STANDING_LABELS } from '#domain/scripts/script-text';
import { isMinor, standingOf, treatmentsLeft } from '#domain/scripts/standing';
import { type Call, handle } from '#server/platform/http/handler';
import { titled, writeFacts } from '#server/platform/pdf/facts';
import { pdfStream } from '#server/platform/pdf/pdf-stream';
import type { Sheet } from '#server/platform/pdf/sheet';
import { Table } from '#server/platform/pdf/table';
import { readScripts, scriptFor } from './read-scripts';
import { scripts, scriptUses } from './tables';

const COLUMNS = [
  { key: 'medicine', heading: 'Medicine', share: 3 },
  { key: 'site', heading: 'Site', share: 3 },
  { key: 'route', heading: 'Route', share: 2 },
  { key: 'quantity', heading: 'Most for one treatment', share: 2, align: 'right' },
] as const;

function signatureOf({ signedAt, origin, prescriberName, timeZone }: ScriptInFull): string {
  if (!signedAt) return 'Not signed in Ampoule. This page is a record, and is not itself a script.';
  return `${origin === 'app' ? 'Signed' : 'Confirmed'} electronically by ${prescriberName} on ${formatInstant(signedAt, timeZone)}`;
}

function printScript(sheet: Sheet, script: ScriptInFull, now: Instant): void {
  const { consultedAt, mode, expiresOn, closedAt, timeZone } = script;
  const when = (at: Instant) => formatInstant(at, timeZone);
  const standing = standingOf(script, dayIn(now, timeZone));
  const consultedOn = consultedAt && dayIn(consultedAt, timeZone);
  const coolsUntil =
    consultedOn &&
    isMinor(script.dateOfBirth, consultedOn) &&
    addDays(consultedOn, rulesOf(script.state, consultedOn).minorCoolingOffDays);
  writeFacts(sheet, `Script ${script.reference}`, [
    ['Status', { text: STANDING_LABELS[standing], weight: 'bold', tone: standing === 'valid' ? 'ink' : 'danger' }],
    ['Closed', closedAt && `${when(closedAt)} by ${script.closedByName}: ${script.closedReason}`],
    ['Premises', script.premises],
    ['Source', `${ORIGIN_LABELS[script.origin]}, recorded by ${script.recordedByName} on ${when(script.recordedAt)}`],
  ]);
  writeFacts(sheet, 'Patient', [
    ['Name', script.patientName],
    ['Date of birth', formatDay(script.dateOfBirth)],
    ['Address', script.patientAddress ?? 'Not recorded'],
  ]);
  const table = new Table(sheet, COLUMNS, () => [{ text: 'Medicines', size: 11, weight: 'bold' }]);
  for (const { medicineName, areaName, route, quantity, unit } of script.items) {
    const cells = { medicine: medicineName, site: areaName, route: route ?? 'Not recorded' };
    table.row({ ...cells, quantity: formatQuantity(quantity, unit) }, { size: 9 });
  }
  sheet.skip(14);
  writeFacts(sheet, 'Terms', [
    ['Treatments', `${courseText(script)} (${treatmentsLeft(script)} left)`],
    ['Consultation', consultedAt && [when(consultedAt), mode && MODE_LABELS[mode]].filter(Boolean).join(' · ')],
    ['Not before', coolsUntil && `${formatDay(coolsUntil)}, when the cooling-off period for an under-18 ends`],
    ['Expires', expiresOn && formatDay(expiresOn)],
  ]);
  writeFacts(sheet, 'Prescriber', [
    ['Name', script.prescriberName ?? 'Not yet chosen'],
    ['Ahpra number', script.prescriberAhpraNumber],
    ['Phone', script.prescriberPhone],
    ['Signature', { text: signatureOf(script), weight: 'bold' }],
  ]);
}

/** Each script starts a page. The consultation's notes stay in the clinical record, because a script goes to a pharmacy. */
export const scriptsPdf = (all: AsyncIterable<ScriptInFull> | ScriptInFull[], { by, at, timeZone }: Printing) =>
  pdfStream(
    {
      title: 'Script',
      layout: 'portrait',
      header: [[titled('Script')], ['Direction to administer prescription medicine']],
      footer: [`Printed by ${by} on ${formatInstant(at, timeZone)}. Its status is as at that time.`],
    },
    async function* (sheet) {
      let printed = 0;
      for await (const script of all) {
        if (printed++ > 0) sheet.newPage();
        printScript(sheet, script, at);
        yield;
      }
      if (printed === 0) sheet.write(['There are no scripts to show.']);
    },
  );

interface Printing {
  by: string;
  at: Instant;
  timeZone: string;
}

async function usedBy({ tx, reach }: Call, treatmentId: string) {
  const used = tx
    .select({ id: scriptUses.scriptId })
    .from(scriptUses)
    .where(and(eq(scriptUses.treatmentId, treatmentId), eq(scriptUses.active, true)));
  const found = await readScripts(tx, inArray(scripts.id, used));
  await reach(found[0], 'script', 'patients.read');
  return found;
}

export const scriptPrinter = handle(exportScriptPdf, async ({ scriptId, appointmentId }, call) => {
  if (!scriptId && !appointmentId) throw invalidField('appointmentId', 'Name a treatment, or a script by scriptId.');
  const found = scriptId ? [await scriptFor(call, scriptId)] : await usedBy(call, String(appointmentId));
  const [first] = found;
  if (!first) throw notFound('script');
  const printing = { by: call.actor.name, at: call.services.now(), timeZone: first.timeZone };
  return { stream: scriptsPdf(found, printing), fileName: `script-${first.reference}.pdf` };
});
