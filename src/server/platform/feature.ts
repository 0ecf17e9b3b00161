import type { Handler } from './http/handler';
import type { SyncedTable } from './sync/registry';

/** What a feature gives the server. */
export interface Feature {
  handlers: readonly Handler[];
  syncedTables: readonly SyncedTable[];
}
