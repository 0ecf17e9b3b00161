import * as z from 'zod';
import { bookings } from '../bookings/public';
import { signedRow } from '../consent/public';
import type { RegisterLine } from '../drugbook/public';
import { adverseEventRow } from '../emergencies/public';
import { quantity } from '../kernel/quantity';
import { patientFileRow } from '../patients/public';
import { scriptItems, scriptRow } from '../scripts/public';
import { maybeText } from '../sync/collection';
import { type Dose, doses, treatments, unchartedEntries, unchartedIn } from '../treatments/public';

const drugbookDose = z.object({
  id: z.string(),
  clinicId: z.string(),
  medicineName: z.string(),
  unit: z.string(),
  batch: maybeText,
  quantity,
  occurredAt: z.string(),
  operatorName: z.string(),
  prescriberName: maybeText,
});

/** Everything recorded about one patient, under any id that she has had. */
export const history = z.object({
  clinics: z.array(z.object({ id: z.string(), name: z.string(), timeZone: z.string() })),
  treatments: z.array(treatments.row),
  doses: z.array(doses.row),
  /** What the drugbook says she was given, and no chart accounts for. */
  drugbookDoses: z.array(drugbookDose),
  scripts: z.array(scriptRow),
  scriptItems: z.array(scriptItems.row),
  signedForms: z.array(signedRow),
  adverseEvents: z.array(adverseEventRow),
  bookings: z.array(bookings.row),
  files: z.array(patientFileRow),
});
export type History = z.infer<typeof history>;

/** Leaves out the register's balances, which are a clinic's own business. */
export const drugbookDosesOf = (lines: readonly RegisterLine[], charted: readonly Dose[]) =>
  unchartedEntries(lines, charted).map((line) =>
    drugbookDose.parse({
      ...line,
      quantity: unchartedIn(line, charted),
      operatorName: line.performedByName ?? line.operatorName,
    }),
  );
