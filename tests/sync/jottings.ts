import { sql } from 'drizzle-orm';
import { pgTable, text } from 'drizzle-orm/pg-core';
import * as z from 'zod';
import { catalogue as product } from '#domain/catalogue';
import { defineCollection, syncedRow } from '#domain/sync/collection';
import { defineCommand } from '#domain/sync/command';
import { features } from '#server/assemble';
import { ownedByTenant } from '#server/platform/database/columns';
import { createRegistry, syncedTable } from '#server/platform/sync/registry';
import { clinicColumn, syncedColumns, userColumn } from '#server/platform/tenancy/tables';

// A feature that exists only here: private notes. It is careless on purpose, and checks neither its text nor its ids.

export const jottings = defineCollection({
  name: 'jottings',
  noun: 'jotting',
  row: syncedRow.extend({ clinicId: z.string(), ownerId: z.string(), words: z.string() }),
  scope: { per: 'clinic', fields: ['clinicId'], privateTo: 'ownerId' },
  readWith: 'clinic.enter',
});

export const jot = defineCommand({
  name: 'jottings.jot',
  version: 1,
  title: 'Jotting',
  capability: 'clinic.enter',
  reviewWith: 'clinic.enter',
  payload: z.object({ words: z.string(), replaces: z.string().optional() }),
  describe: ({ words }) => `Jotted ${words}`,
  decide({ words, replaces }, decider) {
    const { id, clinic, author } = decider;
    if (words === 'throw') throw new TypeError('A bug in the command');
    if (replaces) decider.put(jottings, { ...decider.need(jottings, replaces, 'replaces'), words });
    else
      decider.create(jottings, {
        id,
        organisationId: clinic.organisationId,
        clinicId: clinic.id,
        ownerId: author.id,
        words,
      });
  },
});

const table = pgTable('jottings', {
  ...syncedColumns(),
  clinicId: clinicColumn(),
  ownerId: userColumn().notNull(),
  words: text().notNull(),
});

export const catalogue = {
  ...product,
  deviceVersion: product.deviceVersion + 1,
  commands: [...product.commands, jot],
  collections: [...product.collections, jottings],
};

export const registry = createRegistry(catalogue, [
  ...features.flatMap((feature) => feature.syncedTables),
  syncedTable(jottings, table),
]);

export async function migrate(db): Promise<void> {
  await db.execute(sql`
    create table jottings (
      id uuid primary key, organisation_id uuid not null, version bigint not null, clinic_id uuid not null,
      owner_id uuid not null, words text not null check (words <> 'break a constraint'))`);
  await db.execute(sql`alter table jottings enable row level security`);
  await db.execute(sql`create policy tenant on jottings using (${ownedByTenant()})`);
}
