import { hash } from '@node-rs/argon2';
import { signIn } from '#client/data/session';
import { DEMO_PASSWORD } from '#server/demo/network';
import { credentials } from '#server/platform/auth/tables';
import { startServer } from '../support/start-server';
import { newTablet } from '../support/tablet';
import { backUp } from '../sync/backups';
import { chanceFrom } from './chance';
import { FEATURES } from './generators';
import type { Plan } from './scene';
import { openNetwork, openTab } from './network';

const START = Date.UTC(2027, 2, 1);
const TABLETS = 3;
const TABS = 2;

export const STAFF = ['nurse', 'nurse2', 'orgowner'];

/** What a tablet told its user was saved. The checks work from these, and not from anything the engine keeps. */
export interface Promised extends Plan {
  id: string;
  command: string;
  clinicId: string;
  authorId: string;
  tablet: unknown;
  /** 1 for the second version of a form that was saved twice. */
  edition: 0 | 1;
}

/** One server for many seeds, on a clock that moves only when a run moves it. */
export async function openStage(image?: string) {
  const clock = { now: START };
  const server = await startServer({ image, now: () => new Date(clock.now).toISOString() });
  // Runs sign in often, and the real cost of a password would be most of their time.
  await server.db.update(credentials).set({ passwordHash: await hash(DEMO_PASSWORD, { memoryCost: 8, timeCost: 1 }) });
  return { server, clock, reset: await backUp(server.db) };
}

export type Stage = Awaited<ReturnType<typeof openStage>>;

export const signInAs = (device, login: string) =>
  signIn(device, { email: `${login}@demo.example`, password: DEMO_PASSWORD, deviceName: 'Simulated tablet' });

export async function openWorld({ server, clock, reset }: Stage, seed: number) {
  await reset();
  clock.now = START;
  const chance = chanceFrom(seed);
  const tally: Record<string, number> = {};
  const count = (event: string) => void (tally[event] = (tally[event] ?? 0) + 1);
  // Work such as a stocktake takes several steps in order, which an even spread of commands would seldom reach.
  const focus = FEATURES[seed % FEATURES.length];
  await focus.prepare?.(server, chance);
  const tablets = Array.from({ length: TABLETS }, () => newTablet(server));
  for (const tablet of tablets) await tablet.signIn(chance.pick(STAFF));
  return {
    server,
    clock,
    chance,
    focus,
    tally,
    count,
    tablets,
    tabs: tablets.flatMap((tablet) => Array.from({ length: TABS }, () => openTab(tablet))),
    network: openNetwork(chance, count),
    promised: [] as Promised[],
  };
}

export type World = Awaited<ReturnType<typeof openWorld>>;
