import { beforeAll, expect, test } from 'vitest';
import { storedFileId } from '#domain/files/public';
import { MINUTE } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { cameraPhoto } from '../support/media';
import { serverForFile } from '../support/server';
import { addPatient, ok, refusal } from './support/drugbook';
import { addFile, PATIENT_FILES, pathOf, pdf, putBytes, uploadAddress, uploaded } from './support/patients';

const server = serverForFile();
let nurse;
beforeAll(async () => void (nurse = await server.as('nurse')));

const filesOf = async (patientId: string, caller = nurse) => (await ok(caller.get(PATIENT_FILES, { patientId }))).items;
const fetched = async (url: string) => (await server.anonymous.get(pathOf(url))).response.rawPayload;

test('a file sent to a signed address is listed once, opens from a sister clinic, and can be removed', async () => {
  const patientId = await addPatient(nurse, CLINICS.fitzroy.id);
  const files = [
    { name: 'Skin check – Zoë.pdf', url: await uploaded(server, nurse, patientId, pdf('Clear')), type: 'text/html' },
  ];
  for (const _ of [1, 2]) await ok(nurse.post(PATIENT_FILES, { patientId, files }));

  const sister = await server.as('nurse2');
  const listed = await filesOf(patientId, sister);
  expect(listed).toMatchObject([
    { name: files[0].name, kind: 'document', type: 'application/pdf', clinicId: CLINICS.fitzroy.id },
  ]);
  expect(await fetched(listed[0].url)).toEqual(pdf('Clear'));
  const links = `/api/v2/files/${storedFileId({ ...listed[0], purpose: 'clinical' })}/links`;
  expect(await fetched((await ok(sister.get(links))).url)).toEqual(pdf('Clear'));
  expect([
    (await (await server.as('limited')).get(links)).status,
    (await (await server.as('outsider')).get(links)).status,
  ]).toEqual([403, 404]);

  expect(await ok(sister.delete(`${PATIENT_FILES}/${listed[0]._id}`))).toMatchObject({ removedByName: 'Tess Okonedo' });
  expect(await filesOf(patientId)).toEqual([]);
});

test('a photo loses its metadata on the way in', async () => {
  const original = await cameraPhoto();
  const { url, kind } = await addFile(server, nurse, await addPatient(nurse), 'Rash.jpg', original);
  expect([kind, original.includes('Exif'), (await fetched(url)).includes('Exif')]).toEqual(['photo', true, false]);
});

test.each([
  ['a web page', Buffer.from('<html><script></script></html>'), 'file_type'],
  ['a PDF that is cut short', pdf().subarray(0, 20), 'file_cut_short'],
  ['nothing', Buffer.alloc(0), 'file_cut_short'],
  ['a PDF of over 25 MB', Buffer.concat([pdf(), Buffer.alloc(26 * 2 ** 20), pdf()]), 'too_large'],
])('%s is refused with the reason', async (_, bytes, code) => {
  expect(await refusal(putBytes(server, await uploadAddress(nurse), bytes))).toMatchObject({ code });
});

test('a url must be one of this organisation’s uploads, and one bad file adds none', async () => {
  const patientId = await addPatient(nurse);
  const outsider = await server.as('outsider');
  const theirs = await uploaded(server, outsider, await addPatient(outsider, CLINICS.fremantle.id));
  const good = { name: 'Good.pdf', url: await uploaded(server, nurse, patientId) };
  for (const url of ['https://example.com/a.pdf', theirs, await uploadAddress(nurse, patientId)]) {
    const files = [good, { name: 'Bad.pdf', url }];
    expect(await refusal(nurse.post(PATIENT_FILES, { patientId, files }))).toMatchObject({
      status: 422,
      fields: ['files.1.url'],
    });
  }
  expect(await filesOf(patientId)).toEqual([]);
});

test('with the flag off no file is added, and those already there still open', async () => {
  const [patientId, superadmin] = [await addPatient(nurse), await server.as('superadmin')];
  await addFile(server, nurse, patientId);
  const files = [{ name: 'Late.pdf', url: await uploaded(server, nurse, patientId) }];
  await ok(superadmin.put('/api/v2/flags/web-patient-documents', { enabled: false }));
  for (const call of [nurse.post(PATIENT_FILES, { patientId, files }), nurse.get('/api/v1/patients/upload-signed-url')])
    expect(await refusal(call)).toMatchObject({ status: 403, code: 'flag_off' });
  expect(await filesOf(patientId)).toMatchObject([{ name: 'Referral.pdf' }]);
  await ok(superadmin.put('/api/v2/flags/web-patient-documents', { enabled: true }));
});

test('an address that is unknown or has expired takes nothing', async () => {
  const url = await uploadAddress(nurse);
  expect(await refusal(putBytes(server, `${url}x`, pdf()))).toMatchObject({ status: 404 });
  server.advanceClock(16 * MINUTE);
  expect(await refusal(putBytes(server, url, pdf()))).toMatchObject({ status: 403, code: 'link_expired' });
});
