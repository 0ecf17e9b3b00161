import assert from 'node:assert/strict';
import { ne } from 'drizzle-orm';
import { queueFile } from '#client/data/upload-queue';
import { attachEvidence, chooseStocktake, startCompliance } from '#domain/compliance/commands';
import { changeRequests, complianceIdOf, compliances, evidence } from '#domain/compliance/records';
import { decideCompliance, requestChanges } from '#domain/compliance/review';
import { isWithClinic } from '#domain/compliance/status';
import { submitCompliance } from '#domain/compliance/submission';
import { Refusal } from '#domain/kernel/refusal';
import { tookEffect } from '#domain/sync/protocol';
import { stocktakes } from '#domain/stocktake/records';
import { applyEvents } from '#server/demo/apply-events';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import * as stored from '#server/features/compliance/tables';
import { storeBytes, storedFiles } from '#server/features/files/public';
import * as counted from '#server/features/stocktake/tables';
import { receipts } from '#server/platform/sync/tables';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { CHECKLIST, described } from '../../api/support/compliance';
import { photo } from '../../support/media';
import { type Generators, here, type Scene } from '../scene';

const PLACES = [CLINICS.surryHills, CLINICS.fitzroy];
const PHOTOS = await Promise.all([1, 2, 3].map((seed) => photo(seed, { width: 16, height: 12 })));
const FIX_THE_FRIDGE = [{ checklistItemId: CHECKLIST.fridge, message: 'Too dark' }];

const openPeriod = (scene: Scene) => scene.any(compliances, (row) => here(scene)(row) && isWithClinic(row));

export const generators: Generators = {
  'compliance.start@1': () => ({ payload: { period: '2027-03' } }),
  async 'compliance.attach@1'(scene) {
    const record = await scene.any(compliances, here(scene));
    const checklistItemId = scene.chance.pick([CHECKLIST.fridge, CHECKLIST.sharps]);
    if (!record) return undefined;
    const file = described(scene.chance.pick(PHOTOS));
    const place = { clinicId: scene.clinicId, purpose: 'compliance', authorId: scene.userId, savedAt: 0 };
    return {
      payload: { complianceId: record.id, checklistItemId, file },
      // A queued file lets other work go ahead of its operation.
      alongside: (tables, operationId) => queueFile(tables, { attachment: file, parts: [] }, { ...place, operationId }),
    };
  },
  async 'compliance.remove@1'(scene) {
    const file = await scene.any(evidence, here(scene));
    return file && { payload: { evidenceId: file.id } };
  },
  async 'compliance.count@1'(scene) {
    const record = await openPeriod(scene);
    return record && { payload: { complianceId: record.id, replaces: record.stocktakeId ?? undefined } };
  },
  async 'compliance.chooseStocktake@1'(scene) {
    const [record, stocktake] = [await openPeriod(scene), await scene.any(stocktakes, here(scene))];
    return record && stocktake && { payload: { complianceId: record.id, stocktakeId: stocktake.id } };
  },
  async 'compliance.reply@1'(scene) {
    const request = await scene.any(changeRequests, here(scene));
    return request && { payload: { requestId: request.id, reply: `Reply ${scene.chance.id()}` } };
  },
  async 'compliance.submit@1'(scene) {
    const record = await openPeriod(scene);
    return record && { payload: { complianceId: record.id, after: record.submissions } };
  },
};

/** A run is too short to fill a month from nothing, so each clinic begins with January ready and February sent back. */
export async function prepare({ db, services }, chance): Promise<void> {
  await db.update(stored.checklistItems).set({ required: 0 }).where(ne(stored.checklistItems.id, CHECKLIST.fridge));
  await db.update(stored.checklistItems).set({ required: 1 }).where(ne(stored.checklistItems.required, 0));
  const events: Parameters<typeof applyEvents>[2] = [];
  for (const clinic of PLACES) {
    const stocktakeId = chance.id();
    const place = { id: stocktakeId, organisationId: clinic.organisationId, clinicId: clinic.id, version: 0 };
    const begun = { startedAt: '2027-02-10T00:00:00.000Z', startedByName: 'Someone' };
    await db.insert(counted.stocktakes).values({ ...place, ...begun, blind: false, status: 'approved' });
    for (const period of ['2027-01', '2027-02']) {
      const steps = [startCompliance, attachEvidence, chooseStocktake, submitCompliance, requestChanges];
      const payload = {
        period,
        complianceId: complianceIdOf(clinic.id, period),
        checklistItemId: CHECKLIST.fridge,
        file: described(PHOTOS[0]),
        stocktakeId,
        changes: FIX_THE_FRIDGE,
      };
      for (const [at, command] of steps.slice(0, period === '2027-01' ? 3 : 5).entries())
        events.push({
          id: chance.id(),
          clinic,
          by: ACCOUNTS.nurse,
          at: `${period}-1${at}T00:00:00.000Z`,
          command,
          payload,
        });
    }
  }
  await db.transaction((tx) => applyEvents(tx, services, events));
}

/** Meanwhile, a photo's bytes arrive or the platform reviews. A restore may undo either. */
export async function act({ server: { db, services }, chance, count }): Promise<void> {
  const clinic = chance.pick(PLACES);
  if (chance.happens(0.6)) {
    const actor = await loadActor(db, ACCOUNTS.nurse.id);
    const bytes = chance.pick(PHOTOS);
    await db.transaction((tx) => storeBytes({ tx, services, actor }, clinic, 'compliance', 'image.jpg', bytes));
    return;
  }
  const complianceId = complianceIdOf(clinic.id, chance.pick(['2027-01', '2027-02']));
  const command = chance.pick([requestChanges, decideCompliance]);
  const payload = { complianceId, status: 'approved', changes: FIX_THE_FRIDGE };
  const event = { id: chance.id(), clinic, by: ACCOUNTS.superadmin, at: services.now(), command, payload };
  await db
    .transaction((tx) => applyEvents(tx, services, [event]))
    .then(
      () => count(command.name),
      (error) => assert.ok(error instanceof Refusal, error),
    );
}

export async function check({ server: { db }, promised }): Promise<void> {
  const [records, files, arrived, requests, events, all] = [
    await db.select().from(stored.compliances),
    await db.select().from(stored.evidence),
    await db.select().from(storedFiles),
    await db.select().from(stored.changeRequests),
    await db.select().from(stored.complianceEvents),
    await db.select().from(receipts),
  ];
  for (const { clinicId, sha256, confirmed } of files) {
    const held = arrived.some((file) => file.clinicId === clinicId && file.sha256 === sha256);
    assert.equal(confirmed, held, 'A photo’s confirmation does not match the files that the server holds');
  }
  for (const { id, status, submissions } of records) {
    const waiting = files.some((file) => file.complianceId === id && !file.removed && !file.late && !file.confirmed);
    if (['incomplete', 'submitted', 'approved'].includes(status))
      assert.equal(status === 'incomplete', waiting, `A period is ${status}, which its files do not bear out`);
    const announced = events.filter(({ complianceId, kind }) => complianceId === id && kind === 'submitted');
    assert.ok(announced.length <= submissions, 'A submission was announced twice');
  }
  const applied = promised.filter(({ id, edition }) => !edition && tookEffect(all.find((one) => one.id === id).status));
  for (const { payload } of applied.filter(({ command }) => command === 'compliance.attach@1')) {
    const same = (file) => ['complianceId', 'checklistItemId'].every((key) => file[key] === payload[key]);
    const kept = files.filter((file) => same(file) && file.sha256 === payload.file.sha256);
    assert.equal(kept.length, 1, 'A saved photo is not in its period exactly once');
  }
  for (const { payload } of applied.filter(({ command }) => command === 'compliance.reply@1')) {
    const { reply } = requests.find(({ id }) => id === payload.requestId);
    assert.equal(reply.split(payload.reply).length, 2, 'A saved reply is not on its request exactly once');
  }
}
