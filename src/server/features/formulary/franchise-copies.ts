import { eq, isNotNull } from 'drizzle-orm';
import * as z from 'zod';
import type { Switch } from '#domain/formulary/records';
import { distinct } from '#domain/kernel/grouping';
import { deriveId } from '#domain/kernel/ids';
import { writeRows } from '#server/platform/database/bulk-write';
import { defineJob, type JobCall } from '#server/platform/jobs/job';
import { Ledger } from '#server/platform/sync/ledger';
import { clinicAssociations, clinics } from '#server/platform/tenancy/tables';
import { formularySwitches as switches } from './tables';

/**
 * Stores a franchise's switch, if one is given, and makes the copies at other organisations' clinics agree with its
 * switches and with which clinics are associated now. A clinic that has left has its copies switched back on.
 */
export async function alignFranchise({ tx, services }: JobCall, franchiseId: string, changed?: Switch): Promise<void> {
  const load = () => tx.select().from(switches).where(eq(switches.franchiseId, franchiseId));
  const associated = await tx
    .select({ clinicId: clinics.id, organisationId: clinics.organisationId })
    .from(clinicAssociations)
    .innerJoin(clinics, eq(clinics.id, clinicAssociations.clinicId))
    .where(eq(clinicAssociations.organisationId, franchiseId));
  const owners = distinct([franchiseId, ...[...associated, ...(await load())].map((one) => one.organisationId)]);
  const ledgers: Ledger[] = [];
  for (const owner of owners.toSorted()) ledgers.push(await Ledger.open(tx, services.sync, owner));

  const stored = await load();
  const wanted = new Map<string, Switch>(stored.map((row) => [row.id, row.clinicId ? { ...row, on: true } : row]));
  if (changed) wanted.set(changed.id, changed);
  for (const original of [...wanted.values()].filter(({ clinicId }) => clinicId === null)) {
    for (const place of associated) {
      const id = deriveId('switch copy', original.id, place.clinicId);
      wanted.set(id, { ...original, ...place, id });
    }
  }
  const were = new Map(stored.map(({ id, on }) => [id, on]));
  for (const ledger of ledgers) {
    const rows = [...wanted.values()]
      .filter(({ id, on, organisationId }) => organisationId === ledger.organisationId && were.get(id) !== on)
      .map((row) => ({ ...row, version: ledger.version }));
    await writeRows(tx, switches, rows, 'replace');
    await ledger.close({ changed: rows.length > 0 });
  }
}

/** Catches up with clinics that have joined or left a franchise. Each has its own transaction, for the order of locks. */
export const followAssociations = defineJob({
  name: 'formulary.follow-associations',
  data: z.unknown(),
  schedule: '0 * * * *',
  async run(_, services) {
    const { system } = services.database;
    const franchises = await system
      .selectDistinct({ id: switches.franchiseId })
      .from(switches)
      .where(isNotNull(switches.franchiseId));
    for (const { id } of franchises) if (id) await system.transaction((tx) => alignFranchise({ tx, services }, id));
  },
});
