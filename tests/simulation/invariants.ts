import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import { accessRules, storeProducts } from '#server/features/store/public';
import { readRows } from '#client/data/local-reads';
import { catalogue } from '#domain/catalogue';
import { registerLines, registers } from '#domain/drugbook/records';
import { replacementId } from '#domain/drugbook/public';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { ORGANISATIONS } from '#server/demo/network';
import * as stored from '#server/features/drugbook/tables';
import { receipts } from '#server/platform/sync/tables';
import { FEATURES } from './generators';
import { inHundredths, sumOf } from './scene';
import type { Promised, World } from './world';

const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id));

/** Holds at every moment. A line is shown once, by its id, so a balance that counts one twice cannot match them. */
export async function checkShownBalances(tablet): Promise<void> {
  const [shown, lines] = await tablet.read((tables) =>
    Promise.all([readRows(tables, registers), readRows(tables, registerLines)]),
  );
  for (const { id, balance } of shown) {
    const own = lines.filter((line) => line.registerId === id);
    assert.equal(inHundredths(balance), sumOf(own), 'A tablet shows a balance that is not the sum of its lines');
  }
}

async function checkQueues({ tablets }: World) {
  for (const tablet of tablets) {
    const waiting = (await tablet.outbox()).filter(({ state, overlaid }) => state === 'unsent' || overlaid);
    assert.equal(waiting.length, 0, `A queue did not drain: ${waiting.length} left`);
    assert.equal(await tablet.read((tables) => tables.overlay.count()), 0, 'A tablet still shows pending rows');
  }
}

/** Gives the operations that took effect, each with the id that it ran under. */
async function checkReceipts({ server, promised, tablets, count }: World) {
  const all = await server.db.select().from(receipts);
  const outboxes = new Map<unknown, Awaited<ReturnType<(typeof tablets)[0]['outbox']>>>();
  for (const tablet of tablets) outboxes.set(tablet, await tablet.outbox());

  const effective = promised.flatMap((one) => {
    const own = all.filter(({ id, operationId }) => operationId === one.id && Number(id !== one.id) === one.edition);
    assert.equal(own.length, 1, `A saved operation has ${own.length} receipts: ${one.command} ${one.id}`);
    const [{ id, status, authorId, notes, waitingFor }] = own;
    assert.equal(authorId, one.authorId, 'A receipt names the wrong author');
    assert.ok(!notes.some(({ code }) => code === 'failed'), `${one.command} made the server throw`);
    const released = all.some((other) => other.id === waitingFor && other.status === 'applied');
    assert.ok(!released, `${one.command} still waits for work that has been applied`);
    const kept = outboxes.get(one.tablet)?.filter(({ operation }) => operation.id === one.id)[one.edition]?.receipt;
    assert.deepEqual([kept?.id, kept?.status], [id, status], 'A tablet’s receipt is not the server’s');
    count(`ended ${status}`);
    if (status !== 'applied' && status !== 'flagged') return [];
    count(one.command);
    return { ...one, id };
  });
  assert.equal(all.length, promised.length, `There are ${all.length} receipts for ${promised.length} saved operations`);
  return effective;
}

function checkChain(lines): void {
  let previous = '';
  for (const [at, { hash, version: _, ...line }] of lines.entries()) {
    const soFar = lines.slice(0, at + 1);
    const fields = Object.keys(line).filter((field) => line[field] !== null);
    const content = JSON.stringify([previous, fields.toSorted().map((field) => [field, line[field]])]);
    assert.equal(line.number, at + 1, 'Line numbers have a gap');
    assert.equal(inHundredths(line.balance), sumOf(soFar), 'A line’s balance is wrong');
    const ofBatch = soFar.filter(({ batch }) => batch === line.batch);
    assert.equal(inHundredths(line.batchBalance), sumOf(ofBatch), 'A line’s batch balance is wrong');
    assert.equal(hash, createHash('sha256').update(content).digest('hex'), 'The hash chain is broken');
    previous = hash;
  }
}

async function checkBalances({ server: { db } }: World, effective: Promised[]) {
  const lines = await db.select().from(stored.registerLines).orderBy(stored.registerLines.number);
  const expected = effective.flatMap(({ moves = [], clinicId, authorId }) =>
    moves.map((move) => [clinicId, move.medicineId, move.batch, move.hundredths, authorId].join(' ')),
  );
  // What closes a vial or settles a stocktake depends on what reached the server first. Their features check those.
  const worksOut = ({ type, vialId, reason }) =>
    vialId ? type === 'adjustment' || type === 'discarded' : reason?.startsWith('Stocktake');
  const amending = effective.flatMap(({ id, correctsLine }) => (correctsLine ? [id, replacementId(id)] : []));
  const foretold = lines.filter((line) => !worksOut(line) && !amending.includes(line.id));
  const found = foretold
    .filter(({ type }) => type !== 'adjustment')
    .map((line) =>
      [line.clinicId, line.medicineId, line.batch, inHundredths(line.quantity), line.operatorId].join(' '),
    );
  assert.deepEqual(found.toSorted(), expected.toSorted(), 'The lines are not the movements that were saved');
  for (const { id, batchBalance } of foretold.filter(({ type }) => type === 'adjustment')) {
    const count = effective.find((one) => one.id === id);
    assert.equal(inHundredths(batchBalance), count?.counted, 'An adjustment does not match its count');
  }

  for (const { id, balance, lineCount } of await db.select().from(stored.registers)) {
    const own = lines.filter((line) => line.registerId === id);
    assert.deepEqual([inHundredths(balance), lineCount], [sumOf(own), own.length], 'A register’s balance is wrong');
    checkChain(own);
  }
  for (const { id, balance } of await db.select().from(stored.stockBatches)) {
    const own = lines.filter((line) => line.stockBatchId === id);
    assert.equal(inHundredths(balance), sumOf(own), 'A batch’s balance is wrong');
  }
}

/** Every tablet ends signed in as someone who reads the whole organisation. */
async function checkReplicas({ server, tablets }: World) {
  const allowed = await server.db
    .select()
    .from(accessRules)
    .where(eq(accessRules.organisationId, ORGANISATIONS.banksia.id));
  const hidden = (await server.db.select().from(storeProducts).where(eq(storeProducts.hidden, true)))
    .map(({ id }) => id)
    .filter((id) => !allowed.some(({ productId, effect }) => productId === id && effect === 'allow'));
  for (const collection of catalogue.collections) {
    const { table, fields, column, kept } = server.services.sync.tableOf(collection);
    const owned = inArray(column('organisationId'), [ORGANISATIONS.banksia.id, PLATFORM_ID]);
    const rows = byId(await server.db.select(fields).from(table).where(and(owned, kept)));
    for (const tablet of tablets) {
      const { user } = await tablet.read((tables) => tables.get('session'));
      const isFor = {
        cartLines: ({ userId }) => userId === user.id,
        storeProducts: ({ id }) => !hidden.includes(id),
        storeVariants: ({ productId }) => !hidden.includes(productId),
      }[collection.name];
      assert.deepEqual(
        byId(await tablet.rows(collection)),
        isFor ? rows.filter(isFor) : rows,
        `A replica’s ${collection.name} are not the server’s`,
      );
    }
  }
}

export async function checkEnd(world: World): Promise<void> {
  await checkQueues(world);
  await checkBalances(world, await checkReceipts(world));
  await checkReplicas(world);
  for (const { check } of FEATURES) await check?.(world);
}
