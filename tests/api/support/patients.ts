import { randomUUID } from 'node:crypto';
import { CLINICS } from '#server/demo/network';
import { ok } from './drugbook';

export const PATIENTS = '/api/v2/patients';
export const PATIENT_FILES = '/api/v1/patients/files';

export const detailOf = (caller, id: string) => ok(caller.get(`/api/v1/patientDetail/${id}`));

export const merge = (caller, patientId: string, duplicateId: string) =>
  caller.post(`${PATIENTS}/${patientId}/merge`, { duplicateId });

export const pdf = (words = 'Referral') => Buffer.from(`%PDF-1.4\n% ${words}\ntrailer <<>>\n%%EOF\n`);

export const pathOf = (url: string) => url.replace(/^https?:\/\/[^/]+/, '');

export const uploadAddress = async (caller, patientId?: string) =>
  (await ok(caller.get('/api/v1/patients/upload-signed-url', patientId ? { patientId } : {}))).url;

export const putBytes = (server, url: string, bytes: Buffer, type = 'application/pdf') =>
  server.anonymous.put(pathOf(url), bytes, { 'content-type': type });

export async function uploaded(server, caller, patientId: string, bytes = pdf()) {
  const url = await uploadAddress(caller, patientId);
  await ok(putBytes(server, url, bytes));
  return url;
}

export async function addFile(server, caller, patientId: string, name = 'Referral.pdf', bytes = pdf()) {
  const files = [{ name, url: await uploaded(server, caller, patientId, bytes), type: 'application/pdf' }];
  return (await ok(caller.post(PATIENT_FILES, { patientId, files }))).files[0];
}

export async function bookIn(caller, patientId: string, more = {}, clinicId = CLINICS.surryHills.id) {
  const id = randomUUID();
  await ok(
    caller.post(`/api/v2/clinics/${clinicId}/bookings`, { id, patientId, day: '2090-03-04', time: '09:30', ...more }),
  );
  return id;
}
