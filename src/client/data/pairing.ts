import type * as z from 'zod';
import { checkTablet, pairDevice } from '#domain/tablets/public';
import { call } from './api-client';
import { clearReplica, type Device, identityOf, transact } from './device';
import type { Tables } from './device-database';
import { activeSession, callAsUser, endSession, refreshUser } from './session';
import { dropUnwanted } from './set-aside';
import type { Tablet } from './tablet-state';
import { countUnsent } from './unsent';

export async function pairThisDevice(device: Device, choices: Omit<z.input<typeof pairDevice.input>, 'deviceKey'>) {
  const { key } = await transact(device, 'rw', identityOf);
  const pairing = await callAsUser(device, pairDevice, { ...choices, deviceKey: key });
  await transact(device, 'rw', async (tables) => {
    const before = await tables.get('tablet');
    await tables.set('tablet', { people: [], members: [], ...(before?.id === pairing.id && before), ...pairing });
    await tables.unset('owedWipe');
    const session = await activeSession(tables);
    if (session) await refreshUser(device, tables, session.user);
  });
  // It is paired whether or not this works, and checks again by itself.
  await checkPairing(device).catch(() => undefined);
}

async function takeNews(device: Device, tables: Tables, asked: Tablet, news: z.output<typeof checkTablet.output>) {
  const tablet = await tables.get('tablet');
  if (tablet?.id !== asked.id) return;
  if (news.pairing?.id !== tablet.id) {
    device.access = undefined;
    await endSession(tables);
    await tables.unset('tablet');
    await tables.set('owedWipe', { done: false });
    return;
  }
  const members = tablet.members.flatMap((member) => {
    const current = news.keys.find(({ keyId }) => keyId === member.keyId);
    const isNewerThanReply = !asked.members.some(({ keyId }) => keyId === member.keyId);
    return current || isNewerThanReply ? { ...member, ...current } : [];
  });
  const next = { ...tablet, ...news.pairing, people: news.people, members };
  // Every screen watches this, so it is written only when it has changed.
  if (JSON.stringify(next) === JSON.stringify(tablet)) return;
  await tables.set('tablet', next);
  await dropUnwanted(device, tables);
}

/** An unpaired tablet stays locked until its work has left. Then the clinic's records go, and the server is told. */
async function settleWipe(device: Device, deviceKey: string): Promise<void> {
  const report = await transact(device, 'rw', async (tables) => {
    const owed = await tables.get('owedWipe');
    if (!owed) return undefined;
    const unsent = await countUnsent(tables);
    // A refused file will not leave by waiting. It stays through the wipe, for its author to deal with.
    const refused = await tables.uploads.where({ state: 'refused' }).count();
    if (owed.done || unsent > refused) return { unsent, wiped: owed.done };
    await clearReplica(device, tables);
    await tables.set('owedWipe', { done: true });
    return { unsent, wiped: true };
  });
  if (!report) return;
  await call(device.transport, checkTablet, { deviceKey, ...report });
  if (!report.wiped) return;
  await transact(device, 'rw', async (tables) => {
    if ((await tables.get('owedWipe'))?.done) await tables.unset('owedWipe');
  });
}

/** Asks whether this tablet is still paired, and who may unlock it. It needs nobody signed in. */
export async function checkPairing(device: Device): Promise<void> {
  const { tablet, deviceKey, unsent } = await transact(device, 'rw', async (tables) => ({
    tablet: await tables.get('tablet'),
    deviceKey: (await identityOf(tables)).key,
    unsent: await countUnsent(tables),
  }));
  if (tablet) {
    const lockedKeyIds = tablet.members.filter(({ sealed }) => !sealed).map(({ keyId }) => keyId);
    const news = await call(device.transport, checkTablet, { deviceKey, unsent, lockedKeyIds });
    await transact(device, 'rw', (tables) => takeNews(device, tables, tablet, news));
  }
  await settleWipe(device, deviceKey);
}
