import { expect, test } from 'vitest';
import { transact } from '#client/data/device';
import { drain, handIn } from '#client/data/drain';
import { tidyUp } from '#client/data/housekeeping';
import { signOut } from '#client/data/session';
import { readUnsentWork } from '#client/data/unsent';
import { discardFile, retryFile } from '#client/data/upload-queue';
import { sendFiles } from '#client/data/upload-sender';
import { removeEvidence, startCompliance } from '#domain/compliance/commands';
import { compliances, evidence } from '#domain/compliance/records';
import { submitCompliance } from '#domain/compliance/submission';
import { storedFiles } from '#domain/files/public';
import { DAY, dayIn, MINUTE } from '#domain/kernel/dates';
import { ACCOUNTS } from '#server/demo/network';
import { checklistItems as checklist } from '#server/features/compliance/tables';
import { auditLog } from '#server/platform/audit/tables';
import { deviceGrants } from '#server/platform/auth/tables';
import { photo, video } from '../support/media';
import { GOOD_LINK, type Link, LOSES_REPLIES, NO_LINK, onlyFor } from '../support/tablet';
import { attachFile } from './attach';
import { backUp } from './backups';
import { clinicForFile, receive, statuses } from './clinic';

const { server, tabletOf, quantities, changeMembership, decide } = clinicForFile();

/** The store outlives each test's database, so no two tests may share a picture. */
let seed = 0;
const newPhoto = () => photo((seed += 1), { width: 32, height: 24 });

/** A tablet that has started this month's compliance, and can attach files to it as the capture component does. */
async function camera() {
  const tablet = await tabletOf('nurse');
  await tablet.save(startCompliance, { period: dayIn(server.services.now(), 'Australia/Sydney').slice(0, 7) });
  await tablet.sync();
  const [{ id: complianceId }] = await tablet.rows(compliances);

  return Object.assign(tablet, {
    attach: (bytes: Buffer, kind?: string, more?) => attachFile(tablet, complianceId, bytes, kind, more),
    send: () => sendFiles(tablet.device),
    uploads: () => tablet.read(({ uploads }) => uploads.toArray()),
    states: async () => (await tablet.read(({ uploads }) => uploads.toArray())).map(({ state }) => state),
    partsHeld: () => tablet.read(({ uploadParts }) => uploadParts.count()),
    async confirmed() {
      await tablet.sync();
      return (await tablet.rows(evidence))
        .filter((row) => row.confirmed)
        .map(({ sha256 }) => sha256)
        .toSorted();
    },
  });
}

const field = ({ init }, name: string) => (init.body instanceof FormData ? init.body.get(name) : null);
const answering = (status: number, body: string) => async () => new Response(body, { status });
const forFile =
  (sha256: string, link: Link): Link =>
  (request, deliver) =>
    field(request, 'sha256') === sha256 ? link(request, deliver) : deliver();

test('with 100 photos queued ahead of a dose and one refused with 413, the dose arrives first and 99 follow', async () => {
  const tablet = await camera();
  const files = [];
  for (let taken = 0; taken < 100; taken += 1) files.push(await tablet.attach(await newPhoto()));
  await receive(tablet, '1');
  expect(await tablet.read(readUnsentWork)).toHaveLength(101);
  const refuse = forFile(files[40].sha256, answering(413, '<h1>Too large</h1>'));
  let atFirstPhoto;
  tablet.link = async (request, deliver) => {
    if (field(request, 'sha256')) atFirstPhoto ??= await quantities();
    return refuse(request, deliver);
  };
  await tablet.send();

  expect(atFirstPhoto).toEqual(['1']);
  expect(await tablet.confirmed()).toHaveLength(99);
  const left = (await tablet.uploads()).filter(({ state }) => state !== 'stored');
  expect(left).toMatchObject([{ sha256: files[40].sha256, state: 'refused', refusal: { code: 'too_large' } }]);
  expect([await tablet.partsHeld(), (await tablet.read(readUnsentWork)).length]).toEqual([1, 1]);

  tablet.link = GOOD_LINK;
  await retryFile(tablet.device, left[0].id);
  await tablet.send();
  expect([(await tablet.confirmed()).length, await tablet.partsHeld()]).toEqual([100, 0]);
}, 120_000);

test('an entry goes ahead of the records of earlier photos, but not of work that may build on them', async () => {
  const tablet = await camera();
  await tablet.attach(await newPhoto());
  await tablet.attach(await newPhoto());
  await receive(tablet, '1');
  await tablet.save(removeEvidence, { evidenceId: (await tablet.rows(evidence))[0].id });
  await receive(tablet, '2');
  const batches = [];
  tablet.link = onlyFor('/push', ({ init }, deliver) => {
    batches.push(JSON.parse(init.body).operations.map(({ command }) => command));
    return deliver();
  });
  await drain(tablet.device);
  expect(batches).toEqual([
    ['drugbook.receive'],
    ['compliance.attach', 'compliance.attach', 'compliance.remove', 'drugbook.receive'],
  ]);
  await tablet.sync();
  expect([...new Set(await statuses(tablet)), ...(await quantities())]).toEqual(['applied', '1', '2']);
  expect((await tablet.rows(evidence)).filter(({ removed }) => !removed)).toHaveLength(1);
});

test('an entry saved while a video is on its way goes before the next part', async () => {
  const tablet = await camera();
  await tablet.attach(video(2_100_000, 1), 'video');
  const seen = [];
  tablet.link = onlyFor('/parts', async (_, deliver) => {
    seen.push((await quantities()).length);
    if (seen.length === 1) await receive(tablet, '1');
    return deliver();
  });
  await tablet.send();
  expect(seen).toEqual([0, 1, 1]);
});

test('of eight photos with one name, one cut short in transit leaves the submission incomplete until it arrives whole', async () => {
  await server.db.update(checklist).set({ required: 0 });
  const tablet = await camera();
  const hashes: string[] = [];
  for (let taken = 0; taken < 8; taken += 1) hashes.push((await tablet.attach(await newPhoto())).sha256);
  await tablet.save(submitCompliance, { complianceId: (await tablet.rows(compliances))[0].id });
  tablet.link = forFile(hashes[2], ({ init: { body } }, deliver) => {
    body.set('data', body.get('data').slice(0, 100));
    return deliver();
  });
  await expect(tablet.send()).rejects.toThrow(/should have \d+ bytes/);
  expect(await tablet.confirmed()).toEqual(hashes.toSpliced(2, 1).toSorted());
  expect(await tablet.rows(compliances)).toMatchObject([{ status: 'incomplete' }]);
  expect(await tablet.partsHeld()).toBe(1);

  tablet.link = GOOD_LINK;
  await tablet.send();
  expect(await tablet.confirmed()).toEqual(hashes.toSorted());
  expect(await tablet.rows(compliances)).toMatchObject([{ status: 'submitted' }]);
});

test('a cut video resumes where it stopped, in another tab, and waits behind later photos', async () => {
  const tablet = await camera();
  const { sha256 } = await tablet.attach(video(3_100_000, 2), 'video');
  tablet.link = (request, deliver) => (field(request, 'part') === '2' ? NO_LINK : GOOD_LINK)(request, deliver);
  await expect(tablet.send()).rejects.toThrow('Network Error');
  expect(await tablet.uploads()).toMatchObject([{ state: 'queued', nextPart: 2 }]);

  await tablet.attach(await newPhoto());
  const sent = [];
  const noting = onlyFor('/parts', (request, deliver) => {
    sent.push(`${field(request, 'kind')} ${field(request, 'part')}`);
    return deliver();
  });
  await sendFiles(tablet.openTab(noting));
  expect(sent).toEqual(['photo 0', 'video 2', 'video 3']);
  expect(await tablet.confirmed()).toContain(sha256);
});

const confirmingAnother = JSON.stringify({ data: { storedSha256: 'f'.repeat(64), nextPart: null, serverTime: 1 } });

test.each([
  ['is lost', LOSES_REPLIES],
  ['is a Wi-Fi login page', answering(200, '<html>Log in</html>')],
  ['is a portal’s 403', answering(403, '<html>Log in</html>')],
  ['is a 500', answering(500, '{"msg":"Sorry","code":"internal"}')],
  ['confirms another hash', answering(200, confirmingAnother)],
])('when the reply %s the bytes stay, and two tabs then store the file once', async (_, link) => {
  const tablet = await camera();
  await tablet.attach(await newPhoto());
  tablet.link = onlyFor('/parts', link);
  await expect(tablet.send()).rejects.toThrow(/Network Error|Sorry/);
  expect([await tablet.states(), await tablet.partsHeld()]).toEqual([['queued'], 1]);

  tablet.link = GOOD_LINK;
  await Promise.all([tablet.send(), sendFiles(tablet.openTab())]);
  await tablet.sync();
  expect([await tablet.states(), await tablet.partsHeld()]).toEqual([['stored'], 0]);
  expect(await tablet.rows(storedFiles)).toHaveLength(1);
});

test('if the bytes cannot be stored, neither is the record', async () => {
  const tablet = await camera();
  const full = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'));
  await expect(tablet.attach(await newPhoto(), 'photo', full)).rejects.toThrow('Full');
  expect([await tablet.rows(evidence), await tablet.uploads(), await tablet.partsHeld()]).toEqual([[], [], 0]);
});

test('a photo goes under its author a month after she signed out and its record was tidied away', async () => {
  const tablet = await camera();
  const { sha256 } = await tablet.attach(await newPhoto());
  await tablet.sync();
  await signOut(tablet.device);
  server.advanceClock(31 * DAY);
  await tablet.signIn('nurse2');
  await tidyUp(tablet.device);
  expect(await tablet.outbox()).toEqual([]);
  await tablet.send();
  expect(await tablet.confirmed()).toEqual([sha256]);
  const stores = (await server.db.select().from(auditLog)).filter(({ action }) => action === 'file.store');
  expect(stores.map(({ actorId }) => actorId)).toEqual([ACCOUNTS.nurse.id]);
});

test.each([
  ['has lost access', () => changeMembership('nurse', { endedAt: server.services.now() })],
  ['is on a revoked device', () => server.db.update(deviceGrants).set({ revokedAt: server.services.now() })],
])('the photo of a nurse who %s follows her held work, but not work that was dismissed', async (_, withdraw) => {
  const tablet = await camera();
  const [kept, dismissed] = [await tablet.attach(await newPhoto()), await tablet.attach(await newPhoto())];
  await withdraw();
  await drain(tablet.device);
  expect(await statuses(tablet)).toEqual(['applied', 'held', 'held']);
  await decide('dismiss', dismissed.id);
  await tablet.send();
  const uploads = await tablet.uploads();
  const states = Object.fromEntries(uploads.map(({ sha256, state }) => [sha256, state]));
  expect(states).toEqual({ [kept.sha256]: 'stored', [dismissed.sha256]: 'refused' });

  for (const { id } of uploads) await discardFile(tablet.device, id);
  expect([await tablet.states(), await tablet.partsHeld()]).toEqual([['stored'], 0]);
});

test('after a restore, a file whose bytes left the device is found again in the store', async () => {
  const tablet = await camera();
  const restore = await backUp(server.db);
  const { sha256 } = await tablet.attach(await newPhoto());
  await tablet.send();
  await tablet.sync();
  await restore();
  server.advanceClock(2 * MINUTE);
  await tablet.sync();
  expect([await tablet.confirmed(), await tablet.partsHeld()]).toEqual([[], 0]);
  await tidyUp(tablet.device);
  await tablet.send();
  expect(await tablet.confirmed()).toEqual([sha256]);
  await tidyUp(tablet.device);
  expect(await tablet.states()).toEqual(['stored']);
});

test('if the store has lost that file too, the device says so', async () => {
  const tablet = await camera();
  const restore = await backUp(server.db);
  const { sha256 } = await tablet.attach(await newPhoto());
  await tablet.send();
  await tablet.sync();
  await restore();
  const { files } = server.services;
  for (const { key } of await files.list('clinics')) if (key.includes(sha256)) await files.remove(key);
  server.advanceClock(2 * MINUTE);
  await tablet.sync();
  await tidyUp(tablet.device);
  await tablet.send();
  expect(await tablet.uploads()).toMatchObject([{ state: 'refused', refusal: { code: 'file_lost' } }]);
});

test('a photo whose author’s grant is unknown waits until a colleague hands her work in', async () => {
  const tablet = await camera();
  await tablet.attach(await newPhoto());
  await signOut(tablet.device);
  await server.db.delete(deviceGrants);
  await tablet.signIn('nurse2');
  await tablet.send();
  expect(await tablet.states()).toEqual(['queued']);
  await handIn(tablet.device, ACCOUNTS.nurse.id);
  await tablet.send();
  expect(await tablet.states()).toEqual(['stored']);
});

test('signing out forgets the previews of sent photos, and keeps unsent ones whole', async () => {
  const tablet = await camera();
  await tablet.attach(await newPhoto());
  await tablet.send();
  await tablet.attach(await newPhoto());
  await signOut(tablet.device);
  const previews = await transact(tablet.device, 'r', ({ uploadPreviews }) =>
    uploadPreviews.toCollection().primaryKeys(),
  );
  const queued = (await tablet.uploads()).filter(({ state }) => state === 'queued');
  expect([previews, await tablet.partsHeld()]).toEqual([[queued[0].id], 1]);
});
