import type { Db } from './database/database';
import type { Handler } from './http/handler';
import type { Job } from './jobs/job';
import type { EventKind } from './mail/templates';
import type { SyncedTable } from './sync/registry';

/** What a feature gives the server. */
export interface Feature {
  handlers: readonly Handler[];
  syncedTables: readonly SyncedTable[];
  jobs?: readonly Job[];
  events?: readonly EventKind[];
  /** The keys of the files that its rows name. A backup checks that the store has them. */
  namedFiles?: (db: Db) => Promise<string[]>;
}
