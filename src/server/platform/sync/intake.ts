import { and, eq } from 'drizzle-orm';
import { stringify } from 'safe-stable-stringify';
import * as z from 'zod';
import { type Actor, capabilitiesAt } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import type { Instant } from '#domain/kernel/dates';
import { distinct } from '#domain/kernel/grouping';
import { deriveId, PLATFORM_ID } from '#domain/kernel/ids';
import { Refusal } from '#domain/kernel/refusal';
import { correctTime } from '#domain/sync/clock';
import type { ClinicFacts } from '#domain/sync/command';
import { type Note, operation } from '#domain/sync/protocol';
import type { Caller } from '../auth/authenticate';
import { digest } from '../auth/secrets';
import { deviceClinics } from '../auth/tables';
import { provenWitness } from '../tablets/keys';
import type { Db } from '../database/database';
import type { Services } from '../services';
import { findClinics } from '../tenancy/clinic-access';
import { loadActor } from '../tenancy/load-actor';
import { memberships } from '../tenancy/tables';
import { timeBefore } from './device-contact';
import { asLocumThen } from './late-locum';
import type { ReceiptRow } from './tables';
import { fingerprintOf, noteOf, readCommand, type Work } from './work';

/** An uploaded operation, read as far as it can be, and addressed to the organisation that will keep its receipt. */
export interface Submission {
  stamp: Pick<
    ReceiptRow,
    | 'id'
    | 'organisationId'
    | 'operationId'
    | 'fingerprint'
    | 'clinicId'
    | 'deviceId'
    | 'sequence'
    | 'authorId'
    | 'command'
  > & { savedAt: Instant; receivedAt: Instant; raw: string };
  work: Work | undefined;
  /** Names the work when it cannot be described. */
  title: string | undefined;
  dependsOn: string[];
  /** Why it must not be applied, whatever its command would decide. */
  hold: Note | undefined;
  notes: Note[];
}

export const HANDED_IN = 'handed_in';

export const NOTES = {
  malformed: { code: 'malformed', message: 'The server could not read this.' },
  noAccess: { code: 'no_access', message: 'Its author does not have permission to do this at the clinic.' },
  revoked: { code: 'grant_revoked', message: 'It came from a device whose access had been revoked.' },
  wasDismissed: { code: 'was_dismissed', message: 'A manager dismissed this before the server was restored.' },
  clock: { code: 'clock', message: 'The device’s clock was wrong, so the time recorded is an estimate.' },
  witness: {
    code: 'witness_unproven',
    message: 'The server could not confirm the witness’s PIN, so the witness is unconfirmed.',
  },
} satisfies Record<string, Note>;

const salvage = z
  .object({
    id: operation.shape.id.nullable().catch(null),
    sequence: operation.shape.sequence.nullable().catch(null),
    clinicId: operation.shape.clinicId.nullable().catch(null),
    authorId: operation.shape.authorId.nullable().catch(null),
  })
  .catch({ id: null, sequence: null, clinicId: null, authorId: null });

const organisationsOf = async (db: Db, userId: string) =>
  (await db.select().from(memberships).where(eq(memberships.userId, userId)).orderBy(memberships.startedAt)).map(
    (membership) => membership.organisationId,
  );

/** Work is held at a clinic only for someone who has, or once had, a place there. A stranger cannot fill its queue. */
async function isKnownAt(db: Db, actor: Actor, clinic: ClinicFacts): Promise<boolean> {
  if (capabilitiesAt(actor, clinic).length > 0) return true;
  if ((await organisationsOf(db, actor.id)).includes(clinic.organisationId)) return true;
  return (
    (await db.$count(deviceClinics, and(eq(deviceClinics.clinicId, clinic.id), eq(deviceClinics.userId, actor.id)))) > 0
  );
}

/** `capabilitiesAt`, worked out again only when the author or clinic differs from the last operation's. */
function knownCapabilities(): typeof capabilitiesAt {
  let last: { actor: Actor; clinicId: string; capabilities: Capability[] } | undefined;
  return (actor, clinic) => {
    if (last?.actor !== actor || last.clinicId !== clinic.id)
      last = { actor, clinicId: clinic.id, capabilities: capabilitiesAt(actor, clinic) };
    return last.capabilities;
  };
}

/** `handedIn` work is carried by the caller for the authors it claims. Otherwise the caller's grant makes them its author. */
export async function readSubmissions(
  services: Services,
  caller: Caller,
  uploads: unknown[],
  handedIn: boolean,
  dismissed: readonly number[] = [],
) {
  const db = services.database.system;
  const { actor, deviceId } = caller;
  const now = services.now();
  const read = uploads.map((upload) => {
    const sent = operation.safeParse(upload).data;
    return { upload, sent, found: sent ?? salvage.parse(upload) };
  });

  const clinics = new Map<string | null, ClinicFacts>();
  for (const clinic of await findClinics(db, distinct(read.flatMap(({ found }) => found.clinicId ?? [])))) {
    if (await isKnownAt(db, actor, clinic)) clinics.set(clinic.id, clinic);
  }
  const mayDo = knownCapabilities();
  const homeless = read.some(({ found }) => !clinics.has(found.clinicId));
  const home =
    (homeless && (actor.memberships[0]?.organisationId ?? (await organisationsOf(db, actor.id))[0])) || PLATFORM_ID;

  const submissions: Submission[] = [];
  for (const { upload, found, sent } of read) {
    const clinic = clinics.get(found.clinicId);
    const claimed = handedIn && clinic && found.authorId ? await loadActor(db, found.authorId) : undefined;
    let author = claimed && clinic && (await isKnownAt(db, claimed, clinic)) ? claimed : actor;

    let time = sent ? correctTime(sent, now) : { at: now, clamped: false };
    if (sent && time.clamped) {
      time = correctTime(
        sent,
        now,
        submissions.at(-1)?.stamp.savedAt ?? (await timeBefore(db, deviceId, sent.sequence)),
      );
    }

    if (clinic && mayDo(author, clinic).length === 0) author = await asLocumThen(db, author, clinic, time.at, now);
    const capabilities = clinic ? mayDo(author, clinic) : [];

    const confirmedWitnessId = sent && (await provenWitness(db, deviceId, sent, time.at));
    const command = sent && readCommand(services.sync, sent);
    const work =
      sent && clinic && command && !(command instanceof Refusal)
        ? {
            ...command,
            circumstances: {
              id: sent.id,
              clinic,
              author,
              savedAt: time.at,
              now,
              seenVersion: sent.seenVersion,
              capabilities,
              confirmedWitnessId,
              reviewed: false,
            },
          }
        : undefined;

    const holdFor = (): Note | undefined => {
      if (!command) return NOTES.malformed;
      if (command instanceof Refusal) return noteOf(command);
      if (handedIn) return { code: HANDED_IN, message: `${actor.name} handed this in, so its author is unproven.` };
      if (sent && dismissed.includes(sent.sequence)) return NOTES.wasDismissed;
      if (caller.grant?.revokedAt) return NOTES.revoked;
      return capabilities.includes(command.command.capability) ? undefined : NOTES.noAccess;
    };
    const fingerprint = sent ? fingerprintOf(sent) : digest(stringify([upload]));
    submissions.push({
      stamp: {
        id: found.id ?? deriveId('unreadable', actor.id, fingerprint),
        organisationId: clinic?.organisationId ?? home,
        operationId: found.id,
        fingerprint,
        clinicId: clinic?.id ?? null,
        deviceId,
        sequence: found.sequence,
        authorId: author.id,
        command: sent?.command ?? null,
        savedAt: time.at,
        receivedAt: now,
        raw: JSON.stringify(upload),
      },
      work,
      title: work?.command.title,
      dependsOn: sent?.dependsOn ?? [],
      hold: holdFor(),
      notes: [...(time.clamped ? [NOTES.clock] : []), ...(sent?.witness && !confirmedWitnessId ? [NOTES.witness] : [])],
    });
  }
  return submissions;
}
