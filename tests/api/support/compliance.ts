import { randomUUID } from 'node:crypto';
import { CLINICS } from '#server/demo/network';
import { hashOf, photo } from '../../support/media';
import { ok } from './drugbook';
import { uploadFiles } from './files';

export const V1 = '/api/v1/monthlyCompliance';
export const V2 = '/api/v2/compliance';

const itemId = (position: number) => `00000000-0000-4000-8000-00000000c00${position}`;

/** The checklist that an installation starts with. Each needs two photos, but for the optional video. */
export const CHECKLIST = {
  fridge: itemId(1),
  storage: itemId(2),
  kit: itemId(3),
  sharps: itemId(4),
  room: itemId(5),
  walkThrough: itemId(6),
};

export const described = (bytes: Buffer, kind = 'photo') => ({
  sha256: hashOf(bytes),
  kind,
  bytes: bytes.length,
  name: 'image.jpg',
});

export const setClock = (server, at: string) => server.advanceClock(Date.parse(at) - Date.parse(server.services.now()));

/** Cuts the checklist down to one photo of the fridge, for tests that are about something else. */
export async function askForOnePhoto(server) {
  const platform = await server.as('superadmin');
  for (const item of (await ok(platform.get(`${V2}/checklist`))).items)
    await ok(platform.put(`${V2}/checklist/${item.id}`, { ...item, required: Number(item.id === CHECKLIST.fridge) }));
}

let taken = 0;

/** Starts a clinic's current period, and gives that caller's and a reviewer's calls about it. */
export async function startPeriod(server, login = 'nurse', clinicId = CLINICS.surryHills.id) {
  const [caller, reviewer] = [await server.as(login), await server.as('superadmin')];
  const record = await ok(caller.post(`${V1}/start/${clinicId}`));
  const complianceId = record.id;
  const own = `/api/v2/clinics/${clinicId}/compliances/${complianceId}`;
  const attach = (checklistItemId: string, files, more = {}) =>
    caller.post(`${V1}/updatePhotos`, { complianceId, checklistItemId, files, ...more });
  const calls = {
    caller,
    reviewer,
    record,
    own,
    attach,
    details: () => ok(caller.get(`${V1}/${clinicId}/details`, { period: record.period })),
    status: async () => (await calls.details()).status,
    async photograph(checklistItemId = CHECKLIST.fridge) {
      const { files } = await ok(uploadFiles(caller, { 'image.jpg': await photo(++taken) }, clinicId));
      return ok(attach(checklistItemId, files));
    },
    submit: () => caller.post(`${own}/submission`, { id: randomUUID() }),
    book: (slotId: string | null) => caller.post(`${V1}/updateBookingDetails`, { complianceId, slotId }),
    note: (note: string, more = {}) => reviewer.post(`${V1}/superAdminGeneralNotes`, { complianceId, note, ...more }),
    ask: (checklistItemId: string | null, message = 'Too dark') =>
      reviewer.post(`${V1}/superAdminChangeRequest/${complianceId}`, { changes: [{ checklistItemId, message }] }),
    decide: (status: string, more = {}) =>
      reviewer.post(`${V1}/approveRejectCompliance`, { complianceId, status, ...more }),
  };
  return calls;
}

/** A period that has been submitted, under the checklist of one photo. */
export async function submittedPeriod(...who: Parameters<typeof startPeriod>) {
  const period = await startPeriod(...who);
  await period.photograph();
  await ok(period.submit());
  return period;
}
