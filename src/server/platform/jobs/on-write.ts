import * as z from 'zod';
import { STATES } from '#domain/kernel/state-rules';
import type { Collection, Row } from '#domain/sync/collection';
import type { Circumstances } from '#domain/sync/command';
import type { Db } from '../database/database';
import type { Services } from '../services';
import type { Written } from '../sync/registry';
import type { Job, JobCall } from './job';

const origin = z.object({
  clinic: z.object({
    id: z.string(),
    organisationId: z.string(),
    name: z.string(),
    state: z.enum(STATES),
    timeZone: z.string(),
  }),
  author: z.object({ id: z.string(), name: z.string() }),
  operationId: z.string(),
  savedAt: z.string(),
});
type Origin = z.infer<typeof origin>;

const originOf = ({ id, clinic, author, savedAt }: Circumstances) =>
  origin.parse({ clinic, author, operationId: id, savedAt });

interface WriteJob extends Job {
  follows(written: Written): boolean;
}

/**
 * A job for each row that a command writes and `when` picks, whether the command was pushed, called or accepted by a
 * manager. It is queued with the write and run later, so that nothing it does can hold up or undo a nurse's work.
 */
export function onWrite<T extends Row>(watcher: {
  name: string;
  collection: Collection<T>;
  when(row: T): boolean;
  run(row: T, call: JobCall & Origin): Promise<void>;
}): Job {
  const data = origin.extend({ row: watcher.collection.row });
  const job: WriteJob = {
    name: watcher.name,
    data,
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- rows are filed under the collection that types them
    follows: ({ collection, row }) => collection.name === watcher.collection.name && watcher.when(row as T),
    async run(stored, services) {
      const { row, ...from } = data.parse(stored);
      await services.database.system.transaction((tx) => watcher.run(row, { ...from, tx, services }));
    },
  };
  return job;
}

const isWriteJob = (job: Job): job is WriteJob => 'follows' in job;

export const queueFollowers = (jobs: Services['jobs']) => async (tx: Db, writes: readonly Written[]) => {
  for (const job of jobs.all.filter(isWriteJob)) {
    const followed = writes.filter((written) => job.follows(written));
    await jobs.enqueue(tx, job, ...followed.map(({ row, by }) => ({ ...originOf(by), row })));
  }
};
