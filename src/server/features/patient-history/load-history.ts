import { eq } from 'drizzle-orm';
import { drugbookDosesOf } from '#domain/patient-history/history';
import { idsOf, type Patient } from '#domain/patients/public';
import { bookings } from '#server/features/bookings/public';
import { signedForms } from '#server/features/consent/public';
import { registerLines } from '#server/features/drugbook/public';
import { adverseEvents } from '#server/features/emergencies/public';
import { patientFiles } from '#server/features/patients/public';
import { scriptItems, scripts } from '#server/features/scripts/public';
import { doses, treatments } from '#server/features/treatments/public';
import { among, type Db } from '#server/platform/database/database';
import { clinics } from '#server/platform/tenancy/tables';

/** The caller has checked access to the patient. */
export async function loadHistory(tx: Db, patient: Patient) {
  const hers = (table: { patientId: Parameters<typeof among>[0] }) => among(table.patientId, idsOf(patient));
  const charted = await tx.select().from(doses).where(hers(doses)).orderBy(doses.givenAt, doses.id);
  const lines = await tx.select().from(registerLines).where(hers(registerLines)).orderBy(registerLines.occurredAt);
  const written = await tx.select().from(scripts).where(hers(scripts)).orderBy(scripts.recordedAt);
  const scriptIds = written.map(({ id }) => id);
  return {
    clinics: await tx.select().from(clinics).where(eq(clinics.organisationId, patient.organisationId)),
    treatments: await tx.select().from(treatments).where(hers(treatments)).orderBy(treatments.occurredAt),
    doses: charted,
    drugbookDoses: drugbookDosesOf(lines, charted),
    scripts: written,
    scriptItems: await tx.select().from(scriptItems).where(among(scriptItems.scriptId, scriptIds)),
    signedForms: await tx.select().from(signedForms).where(hers(signedForms)).orderBy(signedForms.recordedAt),
    adverseEvents: await tx.select().from(adverseEvents).where(hers(adverseEvents)).orderBy(adverseEvents.occurredAt),
    bookings: await tx.select().from(bookings).where(hers(bookings)).orderBy(bookings.day, bookings.time),
    files: await tx.select().from(patientFiles).where(hers(patientFiles)).orderBy(patientFiles.addedAt),
  };
}
