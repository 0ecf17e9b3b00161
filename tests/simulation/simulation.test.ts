import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { catalogue } from '#domain/catalogue';
import { FEATURES, keyOf, requireGenerators } from './generators';
import { addTally, simulate } from './simulate';
import { openStage } from './world';

const sabotage = vi.hoisted(() => ({ forgetReceipts: false, forgetContent: false }));

vi.mock(import('#server/platform/sync/work'), async (importOriginal) => {
  const real = await importOriginal();
  return {
    ...real,
    // A push asks for several receipts. A review or a retry asks for its one, and is left working.
    receiptsById: async (ledger, ids) =>
      sabotage.forgetReceipts && ids.length > 1 ? new Map() : real.receiptsById(ledger, ids),
    fingerprintOf: (content) => (sabotage.forgetContent ? crypto.randomUUID() : real.fingerprintOf(content)),
  };
});

let stage;
beforeAll(async () => void (stage = await openStage()));
beforeEach(() => void Object.assign(sabotage, { forgetReceipts: false, forgetContent: false }));
afterAll(() => stage.server.stop());

const notYetApplied = (total) => catalogue.commands.map(keyOf).filter((command) => !total[command]);

/** A seed for each feature, and more if some command has not yet taken effect. */
async function runSeeds() {
  const total = {};
  for (let seed = 1; seed <= FEATURES.length || (seed <= 60 && notYetApplied(total).length > 0); seed += 1) {
    addTally(total, await simulate(stage, seed));
  }
  return total;
}

test('the promise holds for a few seeds, in which every command takes effect', async () => {
  expect(notYetApplied(await runSeeds())).toEqual([]);
}, 900_000);

test('a seed runs the same way twice', async () => {
  expect(await simulate(stage, 7)).toEqual(await simulate(stage, 7));
});

test('a command with no generator fails the simulation', () => {
  expect(() => requireGenerators([...catalogue.commands, { name: 'cart.add', version: 1 }])).toThrow('cart.add@1');
});

test('the simulation fails, and names its seed, if the server does not look for an earlier receipt', async () => {
  sabotage.forgetReceipts = true;
  await expect(runSeeds()).rejects.toThrow(
    /Seed (\d+) failed.*--first \1 --count 1\n.*(did not drain|error of its own)/,
  );
});

test('the simulation fails if the server takes a repeat for new work', async () => {
  sabotage.forgetContent = true;
  await expect(runSeeds()).rejects.toThrow(/Seed \d+ failed.*\n.*receipt/);
});
