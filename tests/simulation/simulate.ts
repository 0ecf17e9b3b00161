import assert from 'node:assert/strict';
import { drain, handIn } from '#client/data/drain';
import { pull } from '#client/data/pull';
import { activeSession } from '#client/data/session';
import { catalogue } from '#domain/catalogue';
import { ACCOUNTS } from '#server/demo/network';
import { backUp } from '../sync/backups';
import { ACTIONS, review, setAccess } from './actions';
import { requireGenerators } from './generators';
import { checkEnd, checkShownBalances } from './invariants';
import { openWorld, signInAs, type Stage, STAFF, type World } from './world';

const STEPS = 260;

async function misbehave(world: World): Promise<void> {
  const { chance, clock, server } = world;
  // Some backups are older than every grant that the tablets hold.
  const backUpAt = chance.happens(0.3) ? 0 : chance.between(0, STEPS / 2);
  const restoreAt = chance.between(backUpAt + 20, STEPS - 10);
  let restore = async () => {};
  for (let step = 0; step < STEPS; step += 1) {
    clock.now += chance.between(1, 5000);
    if (step === backUpAt) {
      restore = await backUp(server.db);
      if (step === 0) for (const tablet of world.tablets) await signInAs(tablet.device, chance.pick(STAFF));
    }
    if (step === restoreAt) await restore();
    await chance.weighted(ACTIONS)(world);
  }
}

/** A server that cannot take the work shows up in the checks, as a queue that did not drain. */
const tryTo = (job: Promise<unknown>) => job.catch(() => undefined);

/** The faults stop, and people do what the sync page asks of them. */
async function recover(world: World): Promise<void> {
  const { chance, network, tablets, tabs } = world;
  await setAccess(world, true);
  for (const tab of tabs) {
    for (let moves = 0; tab.flight; moves += 1) {
      assert.ok(moves < 500, 'A tab never stopped calling the server');
      await network.carry(tab);
    }
  }
  while (network.strays.length > 0) await network.deliverStray();

  for (const tablet of tablets) {
    const { device } = tablet;
    await tryTo(pull(device));
    // Whoever can stay signed in does, so that the replica checked is the one that lived through the faults.
    const session = await tablet.read(activeSession);
    if (!session || session.user.id === ACCOUNTS.nurse2.id) await tryTo(tablet.signIn('nurse'));
    await tryTo(drain(device));
    const unsent = (await tablet.outbox()).filter(({ state }) => state === 'unsent');
    for (const login of STAFF.filter((one) => unsent.some(({ author }) => author.id === ACCOUNTS[one].id))) {
      const handsIn = chance.happens(0.5);
      world.count(handsIn ? 'handed in' : 'author returned');
      if (handsIn) await tryTo(handIn(device, ACCOUNTS[login].id));
      else for (const next of new Set([login, 'nurse'])) await tryTo(tablet.signIn(next));
    }
    await checkShownBalances(tablet);
  }
  for (let reviews = 0; reviews < 3; reviews += 1) await review(world);
  for (const tablet of tablets) await tryTo(tablet.sync());
}

/** Runs one seed, and gives a count of what happened in it. */
export async function simulate(stage: Stage, seed: number): Promise<Record<string, number>> {
  requireGenerators(catalogue.commands);
  const world = await openWorld(stage, seed);
  try {
    await misbehave(world);
    await recover(world);
    await checkEnd(world);
    assert.ok(!world.tally['server errors'], 'The server answered with an error of its own');
    return world.tally;
  } catch (cause) {
    const rerun = `npm run simulate -- --first ${seed} --count 1`;
    throw new Error(`Seed ${seed} failed. Run it again with: ${rerun}\n${String(cause)}`, { cause });
  } finally {
    for (const { device } of [...world.tabs, ...world.tablets]) device.db.close();
  }
}

export function addTally(total: Record<string, number>, more: Record<string, number>): void {
  for (const [event, times] of Object.entries(more)) total[event] = (total[event] ?? 0) + times;
}
