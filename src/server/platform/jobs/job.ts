import * as z from 'zod';
import type { Db } from '../database/database';
import type { Services } from '../services';
import type { QueuedJob } from './queues';

export type Job<Data = unknown> = QueuedJob<Services, Data>;

export const defineJob = <Data>(job: Job<Data>) => job;

/** A job's transaction runs as the system, so it sees every organisation. */
export interface JobCall {
  tx: Db;
  services: Services;
}

/**
 * Runs on the hour and when a server starts. Clinics are in several time zones and servers stop, so daily work is written
 * as "whatever is due by now", in a way that is harmless to repeat.
 */
export const hourly = (name: string, run: (call: JobCall) => Promise<void>): Job =>
  defineJob({
    name,
    data: z.unknown(),
    schedule: '0 * * * *',
    run: (_, services) => services.database.system.transaction((tx) => run({ tx, services })),
  });
