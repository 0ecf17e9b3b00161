import { PassThrough } from 'node:stream';
import { tenantsOf } from '#domain/access/actor';
import { MINUTE } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { Refusal } from '#domain/kernel/refusal';
import { watchChanges } from '#domain/sync/protocol';
import type { Database, Tenants } from '../database/database';
import { handleUnscoped } from '../http/handler';
import { NUDGE_CHANNEL } from './ledger';

const HEARTBEAT = 20_000;
/** A stream ends by itself, so that the device must show its credential again. */
const STREAM_LIFE = 10 * MINUTE;

/** Tells open devices that there is something to pull. A nudge carries no data, and a missed one only delays a pull. */
export async function startNudges(database: Database) {
  const streams = new Map<PassThrough, Tenants>();
  const say = (stream: PassThrough, text: string) => stream.writable && !stream.writableNeedDrain && stream.write(text);

  function nudge(organisationId: string): void {
    for (const [stream, tenants] of streams) {
      if (organisationId === PLATFORM_ID || tenants === 'all' || tenants.includes(organisationId))
        say(stream, 'data: pull\n\n');
    }
  }
  await database.listen(NUDGE_CHANNEL, nudge, () => nudge(PLATFORM_ID));

  const handler = handleUnscoped(watchChanges, async (_, { actor, request, reply }) => {
    if (!request.headers.accept?.includes('text/event-stream')) {
      throw new Refusal('malformed', 'This is a stream of events. Send Accept: text/event-stream.');
    }
    const stream = new PassThrough();
    const heartbeat = setInterval(() => say(stream, ':\n\n'), HEARTBEAT).unref();
    const expiry = setTimeout(() => stream.end(), STREAM_LIFE).unref();
    stream.once('close', () => {
      streams.delete(stream);
      clearInterval(heartbeat);
      clearTimeout(expiry);
    });
    streams.set(stream, tenantsOf(actor));
    reply.header('x-accel-buffering', 'no').header('connection', 'close');
    // Anything that changed before the stream opened is covered by this first nudge.
    say(stream, 'data: pull\n\n');
    return { stream };
  });

  return { handler, stop: () => streams.forEach((_, stream) => stream.end()) };
}
