import assert from 'node:assert/strict';
import { eq } from 'drizzle-orm';
import { checkForRestore, drain, handIn } from '#client/data/drain';
import { tidyUp } from '#client/data/housekeeping';
import { pull } from '#client/data/pull';
import { activeSession, chooseClinic, signOut } from '#client/data/session';
import { catalogue } from '#domain/catalogue';
import { DAY, HOUR } from '#domain/kernel/dates';
import { Refusal } from '#domain/kernel/refusal';
import { ACCOUNTS } from '#server/demo/network';
import { receipts } from '#server/platform/sync/tables';
import { memberships } from '#server/platform/tenancy/tables';
import { GENERATORS, keyOf } from './generators';
import { type Scene, WORKPLACES } from './scene';
import { checkShownBalances } from './invariants';
import { signInAs, STAFF, type World } from './world';

/** A command that the tablet has what it needs for: most often one of the run's focus, or some stock to work with. */
async function choose(scene: Scene, { focus, promised }: World) {
  const own = Object.keys(focus.generators);
  const untried = own.filter((key) => !promised.some(({ command }) => command === key));
  for (;;) {
    const keys = scene.chance.weighted([
      [untried.length > 0 ? 5 : 0, untried],
      [4, focus.often ?? own],
      [1.5, ['drugbook.receive@1']],
      [2, Object.keys(GENERATORS)],
    ]);
    const key = scene.chance.pick(keys);
    const plan = await GENERATORS[key](scene);
    if (plan) return { command: catalogue.commands.find((one) => keyOf(one) === key), plan };
  }
}

async function save(world: World) {
  const { chance, tablets, promised, count } = world;
  const tablet = chance.pick(tablets);
  const session = await tablet.read(activeSession);
  if (!session?.clinicId) return;
  const own = WORKPLACES.filter((id) => session.user.clinics.some((clinic) => clinic.id === id));
  const clinicId = chance.happens(0.5) ? own[0] : chance.pick(own);
  await chooseClinic(tablet.device, clinicId);
  const all = (collection) => tablet.rows(collection);
  const any = async (collection, where: (row) => boolean = () => true) =>
    chance.pick((await all(collection)).filter(where));
  const scene = { chance, clinicId, userId: session.user.id, all, any };
  const { command, plan: first } = await choose(scene, world);
  const id = chance.id();

  // Now and then the form is open in a second tab too, and is saved there with other details.
  const second = chance.happens(0.08) ? await GENERATORS[keyOf(command)](scene) : undefined;
  for (const plan of second ? [first, second] : [first]) {
    const alongside = async (tables) => plan.alongside?.(tables, id);
    const tap = () => tablet.save(command, plan.payload, { id, alongside });
    const saved = await tap().catch((error: unknown) => assert.ok(error instanceof Refusal, error as Error));
    if (!saved || saved.outcome === 'repeat') return;
    const edition = saved.outcome === 'saved' ? 0 : 1;
    promised.push({ ...plan, id, command: keyOf(command), clinicId, authorId: session.user.id, tablet, edition });
    count(saved.outcome);
    if (chance.happens(0.1)) assert.equal((await tap()).outcome, 'repeat');
  }
  await checkShownBalances(tablet);
}

async function startJob({ chance, tabs, count }: World) {
  const tab = chance.pick(tabs.filter(({ flight }) => !flight));
  if (!tab) return;
  const signedIn = await tab.tablet.read(activeSession);
  const [login, colleague] = [chance.pick(STAFF), ACCOUNTS[chance.pick(STAFF)].id];
  const switchUser = async (device) => {
    count('user switches');
    await signInAs(device, login);
    await pull(device);
  };
  await tab.start(
    chance.weighted<(device) => Promise<unknown>>([
      [8, drain],
      [6, pull],
      [4, (device) => drain(device).then(() => pull(device))],
      [signedIn ? 1 : 12, switchUser],
      [0.7, signOut],
      [1, (device) => handIn(device, colleague)],
      [1, checkForRestore],
      [0.5, tidyUp],
    ]),
  );
}

const busyTab = ({ chance, tabs }: World) => chance.pick(tabs.filter(({ flight }) => flight));

async function carry(world: World) {
  const tab = busyTab(world);
  if (!tab) return;
  const isReply = tab.flight?.reply;
  await world.network.carry(tab);
  if (isReply) await checkShownBalances(tab.tablet);
}

async function disturb(world: World) {
  const tab = busyTab(world);
  if (tab) await world.network.disturb(tab);
}

export async function review({ server, chance, count }: World) {
  const open = await server.db.select().from(receipts).orderBy(receipts.id);
  const item = chance.pick(
    open.filter(({ status }) => status === 'held' || (status === 'flagged' && chance.happens(0.2))),
  );
  if (!item) return;
  const verdict = item.status === 'held' && chance.happens(0.3) ? 'dismiss' : 'accept';
  const manager = await server.as('orgowner');
  const { status, body } = await manager.post(`/api/v2/sync/review/${item.id}/${verdict}`, { note: 'Looked into' });
  assert.ok(status < 500, `A review failed: ${body.msg}`);
  if (status === 200) count(`${item.status} work: ${verdict}`);
}

export const setAccess = ({ server }: World, allowed: boolean) =>
  server.db
    .update(memberships)
    .set({ permissions: allowed ? ACCOUNTS.nurse2.permissions : [] })
    .where(eq(memberships.userId, ACCOUNTS.nurse2.id));

function skewClock({ chance, tablets, count }: World) {
  count('clock changes');
  chance.pick(tablets).skew = chance.pick([0, 3 * HOUR, -3 * HOUR, 365 * DAY, -57 * 365 * DAY]);
}

/** Each with its weight. A run stays well inside the 30 days for which a device can repair a restore. */
export const ACTIONS: [number, (world: World) => unknown][] = [
  [22, save],
  [18, startJob],
  [50, carry],
  [8, disturb],
  [2, ({ network }) => network.deliverStray()],
  [3, review],
  [3, (world) => world.focus.act?.(world)],
  [1.5, skewClock],
  [0.7, (world) => setAccess(world, world.chance.happens(0.5))],
  [0.3, ({ clock }) => (clock.now += 25 * HOUR)],
];
