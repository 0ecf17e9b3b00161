import type { Tables } from './device-database';
import { countUnsentFiles } from './upload-tables';

/** What a device tells the server that it still holds: operations, and photos and videos. */
export const countUnsent = async (tables: Tables) =>
  (await tables.outbox.where({ state: 'unsent' }).count()) + (await countUnsentFiles(tables));
