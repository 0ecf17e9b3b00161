import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Site } from '#domain/formulary/public';
import { areaId } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { emails } from '#server/platform/mail/tables';
import { ok } from './drugbook';

export const SIGN = '/api/v1/doctors/signAndSend';
export const CONSULTED = { mode: 'video', consultationNote: 'No contraindications' };
export const PHOTO = { sha256: 'c'.repeat(64), kind: 'photo', bytes: 2000, name: 'script.jpg' };

export const item = (site: Site = 'lips', quantity = '1', medicineId = MEDICINES.lipFiller.id) => ({
  medicineId,
  areaId: areaId(site),
  route: 'subcutaneous',
  quantity,
});

export const termsFor = (patientId: string) => ({
  id: randomUUID(),
  patientId,
  patientAddress: '3 Example Street, Redfern',
  items: [item()],
  treatments: 2,
  intervalDays: 28,
});

export const scriptsAt = (clinicId: string = CLINICS.surryHills.id) => `/api/v2/clinics/${clinicId}/scripts`;

export const askForScript = async (caller, patientId: string, more = {}, clinicId?: string): Promise<string> =>
  (await ok(caller.post(scriptsAt(clinicId), { ...termsFor(patientId), ...more }))).id;

export const signedScript = async (nurse, doctor, patientId: string, more = {}, clinicId?: string) =>
  ok(doctor.post(SIGN, { ...CONSULTED, ...more, scriptId: await askForScript(nurse, patientId, more, clinicId) }));

/** A script in force at a prepared clinic, which needs no prescriber with an account. */
export async function writtenScript({ clinician, clinic, patientId, prescriberId }): Promise<string> {
  const given = { ...termsFor(patientId), prescriberId, mode: 'in-person' };
  const { id } = await ok(clinician.post(`${scriptsAt(clinic.id)}/outside`, given));
  await ok(clinician.post(`${scriptsAt(clinic.id)}/${id}/photos`, { id: randomUUID(), photo: PHOTO }));
  return id;
}

export const scriptOf = (caller, id: string) => ok(caller.get(`/api/v2/scripts/${id}`));

/** Runs the queued jobs, and gives the emails with a subject. */
export async function mailWith(server, subject: string) {
  await server.runJobs();
  const sent = await server.db.select().from(emails).where(eq(emails.subject, subject));
  return { sent, to: sent.map(({ recipient }) => recipient.split('@')[0]).toSorted() };
}
