import type * as z from 'zod';
import * as identity from '#domain/identity/public';
import { ApiError, call, type CallOptions, hasStatus, type JsonContract } from './api-client';
import { clearReplica, type Device, identityOf, noteContact, transact } from './device';
import type { Tables } from './device-database';

export const signedOut = () => new ApiError(401, 'unauthenticated', 'Sign in to continue.');

export async function activeSession(tables: Tables) {
  const session = await tables.get('session');
  return session?.ended ? undefined : session;
}

/** Takes the server's latest word on the active user. A reply that outlived a sign-out signs nobody back in. */
export async function refreshUser(device: Device, tables: Tables, user: identity.User): Promise<void> {
  const session = await activeSession(tables);
  if (session?.user.id !== user.id) return;
  const clinicId = (user.clinics.find(({ id }) => id === session.clinicId) ?? user.clinics[0])?.id;
  await tables.set('session', { user, clinicId, ended: false, confirmedAt: device.clock() });
}

/** Tells the server of a sign-out that happened with no network. */
export async function settleSignOut(device: Device): Promise<void> {
  const owed = await transact(device, 'r', (tables) => tables.get('owedSignOut'));
  if (!owed) return;
  await call(device.transport, identity.signOut, owed);
  await transact(device, 'rw', async (tables) => {
    if ((await tables.get('owedSignOut'))?.userId === owed.userId) await tables.unset('owedSignOut');
  });
}

export async function signIn(
  device: Device,
  { deviceName, ...credentials }: { email: string; password: string; rememberMe?: boolean; deviceName: string },
): Promise<identity.User> {
  const { key } = await transact(device, 'rw', identityOf);
  const reply = await call(device.transport, identity.signIn, { ...credentials, device: { key, name: deviceName } });
  const { user, grant } = reply;
  device.access = { userId: user.id, token: Promise.resolve(reply.token.accessToken) };
  await transact(device, 'rw', async (tables) => {
    const before = await tables.get('session');
    const returning = before?.user.id === user.id;
    if (!returning) await clearReplica(device, tables);
    // Signing in ends the device's earlier sessions on the server.
    await tables.unset('owedSignOut');
    if (grant) await tables.grants.put({ userId: user.id, token: grant, unknown: false });
    await tables.set('session', {
      user,
      clinicId: returning ? before.clinicId : undefined,
      ended: false,
      confirmedAt: 0,
    });
    await refreshUser(device, tables, user);
    await noteContact(device, tables, reply.serverTime);
  });
  return user;
}

/** Locks at once, with or without a network. Unsent work, drafts and upload grants stay. */
export async function signOut(device: Device): Promise<void> {
  device.access = undefined;
  await transact(device, 'rw', async (tables) => {
    const session = await tables.get('session');
    if (session) await tables.set('owedSignOut', { userId: session.user.id });
    await tables.unset('session');
    await clearReplica(device, tables);
  });
}

export const chooseClinic = (device: Device, clinicId: string) =>
  transact(device, 'rw', async (tables) => {
    const session = await activeSession(tables);
    if (session?.user.clinics.some(({ id }) => id === clinicId)) await tables.set('session', { ...session, clinicId });
  });

async function refresh(device: Device, userId: string, confirmedAt: number): Promise<string> {
  try {
    const reply = await call(device.transport, identity.refreshSession, { userId });
    await transact(device, 'rw', (tables) => refreshUser(device, tables, reply.user));
    return reply.token.accessToken;
  } catch (error) {
    // Any other failure leaves the user working offline.
    if (!hasStatus(error, 401, 422)) throw error;
    await transact(device, 'rw', async (tables) => {
      const session = await tables.get('session');
      // A sign-in that finished while this refresh was on its way is not undone by it.
      if (session?.user.id === userId && session.confirmedAt === confirmedAt)
        await tables.set('session', { ...session, ended: true });
    });
    throw signedOut();
  }
}

/** Runs a request as the active user, refreshing the access token once if need be. Callers share one refresh. */
export async function asActiveUser<Result>(device: Device, send: (bearer: string) => Promise<Result>): Promise<Result> {
  for (let retried = false; ; retried = true) {
    const session = await transact(device, 'r', activeSession);
    if (!session) throw signedOut();
    const userId = session.user.id;
    if (device.access?.userId !== userId)
      device.access = { userId, token: refresh(device, userId, session.confirmedAt) };
    const { access } = device;
    const forget = () => {
      if (device.access === access) device.access = undefined;
    };
    const bearer = await access.token.catch((error: unknown) => {
      forget();
      throw error;
    });
    try {
      return await send(bearer);
    } catch (error) {
      if (retried || !hasStatus(error, 401)) throw error;
      forget();
    }
  }
}

export const callAsUser = <Input extends z.ZodObject, Output extends z.ZodType>(
  device: Device,
  contract: JsonContract<Input, Output>,
  input: z.input<Input>,
  options?: CallOptions,
) => asActiveUser(device, (bearer) => call(device.transport, contract, input, { ...options, bearer }));
