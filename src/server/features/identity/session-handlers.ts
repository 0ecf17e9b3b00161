import { eq } from 'drizzle-orm';
import { refreshSession, signIn, signOut, WRONG_CREDENTIALS } from '#domain/identity/contracts';
import { Refusal } from '#domain/kernel/refusal';
import { homeOf, recordAudit } from '#server/platform/audit/record';
import { limitFailures } from '#server/platform/auth/attempts';
import { bearerOf } from '#server/platform/auth/authenticate';
import { issueGrant } from '#server/platform/auth/grants';
import { passwordMatches } from '#server/platform/auth/secrets';
import { endSession, findSession, rotateSession, startSession } from '#server/platform/auth/sessions';
import { credentials } from '#server/platform/auth/tables';
import type { Db } from '#server/platform/database/database';
import { type Exchange, handleUnscoped } from '#server/platform/http/handler';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { users } from '#server/platform/tenancy/tables';
import { describeUser } from './describe-user';

const COOKIE = 'ampoule_refresh';
const COOKIE_SCOPE = { path: '/api', httpOnly: true, sameSite: 'strict', secure: 'auto' } as const;

const sessionOver = () => new Refusal('unauthenticated', 'Your session has ended. Sign in again.');

async function actorOf(db: Db, userId: string) {
  const actor = await loadActor(db, userId);
  if (!actor) throw sessionOver();
  return actor;
}

async function audit({ services }: Exchange, db: Db, userId: string, action: string, deviceId: string | null) {
  const organisationId = homeOf(await actorOf(db, userId));
  await recordAudit(db, [{ at: services.now(), organisationId, actorId: userId, action, detail: { deviceId } }]);
}

async function welcome(
  { services, reply }: Exchange,
  userId: string,
  tokens: Awaited<ReturnType<typeof startSession>>,
) {
  const { system } = services.database;
  const user = await describeUser(system, await actorOf(system, userId));
  reply.setCookie(COOKIE, tokens.refreshToken, { ...COOKIE_SCOPE, maxAge: tokens.refreshTokenExpiresIn });
  return { ...tokens, user, serverTime: Date.parse(services.now()) };
}

export const sessionHandlers = [
  handleUnscoped(signIn, async ({ email, password, rememberMe, device }, exchange) => {
    const { services, request } = exchange;
    const { system } = services.database;
    // A clinic's tablets share one address, so one person's mistakes must not lock out the rest.
    const limits = {
      [`sign-in at ${request.ip} as ${email}`]: 10,
      [`sign-in as ${email}`]: 50,
      [`sign-in from ${request.ip}`]: 200,
    };
    const userId = await limitFailures(services, limits, async () => {
      const [account] = await system
        .select({ id: users.id, disabledAt: users.disabledAt, hash: credentials.passwordHash })
        .from(users)
        .innerJoin(credentials, eq(credentials.userId, users.id))
        .where(eq(users.email, email));
      return (await passwordMatches(password, account?.hash)) && !account?.disabledAt ? account?.id : undefined;
    });
    if (!userId) throw new Refusal('unauthenticated', WRONG_CREDENTIALS, { code: 'wrong_credentials' });

    const { tokens, grant } = await system.transaction(async (tx) => {
      const granted = device && (await issueGrant(tx, userId, device, services.now()));
      const deviceId = granted?.deviceId ?? null;
      await audit(exchange, tx, userId, signIn.name, deviceId);
      const started = await startSession(tx, { userId, deviceId, remembered: rememberMe }, services.now());
      return { tokens: started, grant: granted?.grant ?? null };
    });
    return { ...(await welcome(exchange, userId, tokens)), grant };
  }),

  handleUnscoped(refreshSession, async ({ refreshToken, userId }, exchange) => {
    const { services, request } = exchange;
    const { system } = services.database;
    const token = refreshToken ?? request.cookies[COOKIE];
    const found = token ? await findSession(system, 'refresh', token, services.now()) : undefined;
    if (!found || (userId !== undefined && userId !== found.session.userId)) {
      // A token cannot be guessed, so a good one is never turned away for other people's failures.
      await limitFailures(services, { [`refresh from ${request.ip}`]: 100 }, async () => undefined);
      throw sessionOver();
    }
    const tokens = await rotateSession(system, found.session, found.generation, services.now());
    return welcome(exchange, found.session.userId, tokens);
  }),

  handleUnscoped(signOut, async ({ refreshToken, userId }, exchange) => {
    const { services, request, reply } = exchange;
    const { system } = services.database;
    const sessionOf = async (kind: 'access' | 'refresh', token: string | undefined) => {
      const session = token ? (await findSession(system, kind, token, services.now()))?.session : undefined;
      // A sign-out that waited for the network must not end the session of whoever has signed in since.
      return userId === undefined || session?.userId === userId ? session : undefined;
    };
    const ofCookie = await sessionOf('refresh', request.cookies[COOKIE]);
    const session =
      (await sessionOf('refresh', refreshToken)) ??
      (await sessionOf('access', bearerOf(request.headers.authorization))) ??
      ofCookie;
    if (!session) return { ended: false };
    await endSession(system, session.id, services.now());
    await audit(exchange, system, session.userId, signOut.name, session.deviceId);
    if (session.id === ofCookie?.id) reply.clearCookie(COOKIE, COOKIE_SCOPE);
    return { ended: true };
  }),
];
