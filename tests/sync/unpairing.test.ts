import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { drain } from '#client/data/drain';
import { tidyUp } from '#client/data/housekeeping';
import { checkPairing } from '#client/data/pairing';
import { pull } from '#client/data/pull';
import { queueFile } from '#client/data/upload-queue';
import { sendFiles } from '#client/data/upload-sender';
import { attachEvidence, startCompliance } from '#domain/compliance/commands';
import { checklistItems, compliances } from '#domain/compliance/records';
import { storedFiles } from '#domain/files/public';
import { dayIn } from '#domain/kernel/dates';
import { colleagues } from '#domain/network/public';
import { ACCOUNTS } from '#server/demo/network';
import { hashOf, photo } from '../support/media';
import { newTablet } from '../support/tablet';
import { clinicForFile, PRIYA, receive, shownBalance, statuses } from './clinic';
import { catalogue, migrate, registry } from './jottings';
import { clinicId, pairingOn, setAside, sharedBy, switchTo, unlockAs } from './sharing';

const { server } = clinicForFile({ sync: registry });
beforeAll(() => migrate(server.db));

async function unpair(tablet) {
  const { deviceId } = await pairingOn(tablet);
  await (await server.as('orgowner')).post('/api/v1/clinics/unPairDevice', { deviceId });
  return async () =>
    (await (await server.as('orgowner')).get('/api/v2/devices')).data.items.find(({ id }) => id === deviceId);
}

test('an unpaired tablet locks at once, and wipes only after its unsent work has been applied', async () => {
  const tablet = await sharedBy(server, 'limited', 'nurse');
  await receive(tablet, '10');
  await tablet.sync();
  await receive(tablet, '5');
  await switchTo(tablet, 'limited');
  const listed = await unpair(tablet);

  await expect(pull(tablet.device)).rejects.toMatchObject({ status: 401 });
  await checkPairing(tablet.device);
  await expect(unlockAs(tablet, 'nurse')).rejects.toMatchObject({ code: 'not_paired' });
  expect(await listed()).toMatchObject({ pairing: 'unpaired', unsent: 1 });
  expect(await setAside(tablet)).toBeGreaterThan(0);

  await drain(tablet.device);
  await checkPairing(tablet.device);
  expect(await statuses(tablet)).toEqual(['applied', 'applied']);
  expect(await listed()).toMatchObject({ pairing: 'wiped', unsent: 0 });
  const left = await Promise.all(catalogue.collections.map((collection) => tablet.rows(collection)));
  expect([left.flat(), await setAside(tablet), await pairingOn(tablet)]).toEqual([[], 0, undefined]);
});

test('a wipe that is still owed does not take the records of someone who has signed in since', async () => {
  const tablet = await sharedBy(server, 'nurse');
  await receive(tablet, '10');
  const listed = await unpair(tablet);
  await checkPairing(tablet.device);
  await tablet.signIn('nurse2');
  await checkPairing(tablet.device);
  expect(await shownBalance(tablet)).toBe('10');
  expect(await listed()).toMatchObject({ pairing: 'wiped' });
});

test('an unpaired tablet keeps its records until its photos have left too', async () => {
  const tablet = await sharedBy(server, 'nurse');
  await tablet.save(startCompliance, { period: dayIn(server.services.now(), 'Australia/Sydney').slice(0, 7) });
  const [[{ id: complianceId }], items] = [await tablet.rows(compliances), await tablet.rows(checklistItems)];
  const [id, bytes] = [randomUUID(), await photo(1, { width: 32, height: 24 })];
  const file = { sha256: hashOf(bytes), kind: 'photo', bytes: bytes.length, name: 'fridge.jpg' };
  const about = { clinicId, purpose: 'compliance', operationId: id, subject: 'Fridge', savedAt: Date.now() };
  const alongside = (tables) =>
    queueFile(
      tables,
      { attachment: file, mediaType: 'image/jpeg', parts: [new Uint8Array(bytes).buffer], preview: new ArrayBuffer(1) },
      { ...about, authorId: ACCOUNTS.nurse.id, authorName: PRIYA },
    );
  const checklistItemId = items.find(({ kind }) => kind === 'photo').id;
  await tablet.save(attachEvidence, { complianceId, checklistItemId, file }, { id, alongside });
  const listed = await unpair(tablet);

  await drain(tablet.device);
  await checkPairing(tablet.device);
  await tidyUp(tablet.device);
  expect(await statuses(tablet)).toEqual(['applied', 'applied']);
  expect(await listed()).toMatchObject({ pairing: 'unpaired', unsent: 1 });
  expect(await tablet.rows(colleagues)).not.toEqual([]);

  await sendFiles(tablet.device);
  await checkPairing(tablet.device);
  expect(await listed()).toMatchObject({ pairing: 'wiped', unsent: 0 });
  const pictures = await tablet.read(async (tables) => [
    await tables.uploadParts.count(),
    await tables.uploadPreviews.count(),
  ]);
  expect([await tablet.rows(colleagues), pictures]).toEqual([[], [0, 0]]);
  const elsewhere = await newTablet(server).signIn('nurse2');
  expect(await elsewhere.rows(storedFiles)).toMatchObject([{ sha256: file.sha256 }]);
});
