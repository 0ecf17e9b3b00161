import { and, eq, inArray, or } from 'drizzle-orm';
import { wholeList } from '#domain/api/lists';
import { invalidField } from '#domain/kernel/refusal';
import * as contracts from '#domain/prices/contracts';
import { NO_TARGET, reductionFaults, TARGET_KINDS, targetFaults } from '#domain/prices/rules';
import { type AccessRule, type PriceAdjustment, requireRules } from '#domain/store/public';
import {
  accessRules,
  choicesById,
  priceAdjustments,
  requireInUse,
  requireReferences,
} from '#server/features/store/public';
import { containing, type Db } from '#server/platform/database/database';
import { pageWhere, rowsWhere } from '#server/platform/database/rows';
import { type Call, handle } from '#server/platform/http/handler';
import { defineDesk, deskHandlers } from '#server/platform/sync/desk';
import { clinics } from '#server/platform/tenancy/tables';
import { askingForPrice, BLANK_REDUCTION } from './discounts';
import { withTargetNames } from './targets';

// Price adjustments and limitations belong to their clinic's organisation, whose devices hold them.

interface OfClinic {
  clinicId: string;
}

async function ownerOf(call: Call, { clinicId }: OfClinic): Promise<string> {
  await requireInUse(call.tx, 'clinic', 'clinicId', [clinicId]);
  return (await call.clinicFor(clinicId, 'store.manage')).organisationId;
}

function requireSameClinic(record: OfClinic, before: OfClinic | undefined): void {
  if (before && before.clinicId !== record.clinicId)
    throw invalidField('clinicId', 'Its clinic cannot change. Archive this, and add another.');
}

async function showAdjustments(tx: Db, rows: (typeof priceAdjustments.$inferSelect)[]) {
  const named = await choicesById(
    tx,
    'clinic',
    rows.map(({ clinicId }) => clinicId),
  );
  return (await withTargetNames(tx, rows)).map((row) => ({ ...row, clinicName: named.get(row.clinicId)?.name ?? '' }));
}

const adjustmentDesk = defineDesk({
  table: priceAdjustments,
  noun: 'price adjustment',
  show: showAdjustments,
}).editedAs<Exclude<keyof PriceAdjustment, 'id' | 'organisationId'>>({
  blank: { ...BLANK_REDUCTION, clinicId: '' },
  ownerOf,
  async settle(record, before, { tx }) {
    requireSameClinic(record, before);
    requireRules(reductionFaults(record));
    await requireReferences(tx, TARGET_KINDS, record, before);
  },
});

const showLimitations = (tx: Db, rows: (typeof accessRules.$inferSelect)[]) =>
  withTargetNames(
    tx,
    rows.filter(({ effect }) => effect === 'block'),
  );

const limitationDesk = defineDesk({ table: accessRules, noun: 'store limitation', show: showLimitations }).editedAs<
  Exclude<keyof AccessRule, 'id' | 'organisationId'>
>({
  blank: { ...NO_TARGET, clinicId: '', effect: 'block', reason: '', active: true },
  ownerOf,
  async settle(record, before, { tx }) {
    requireSameClinic(record, before);
    requireRules(targetFaults(record));
    await requireReferences(tx, TARGET_KINDS, record, before);
  },
});

const at = (clinicId: string | undefined) => (clinicId ? eq(priceAdjustments.clinicId, clinicId) : undefined);

export const clinicTermHandlers = [
  ...deskHandlers(
    contracts.adjustments,
    askingForPrice<Partial<PriceAdjustment>, contracts.ShownAdjustment>(adjustmentDesk),
  ),
  handle(contracts.getAdjustment, ({ id }, { tx }) => adjustmentDesk.read(tx, id)),
  handle(contracts.listAllAdjustments, async ({ clinicId }, { tx }) =>
    wholeList(
      await showAdjustments(
        tx,
        await rowsWhere(tx, priceAdjustments, and(eq(priceAdjustments.active, true), at(clinicId))),
      ),
    ),
  ),
  handle(contracts.listAdjustments, ({ search = '', archived = false, clinicId, ...page }, { tx }) => {
    const named = tx.select({ id: clinics.id }).from(clinics).where(containing(clinics.name, search));
    const found = or(containing(priceAdjustments.name, search), inArray(priceAdjustments.clinicId, named));
    const where = and(eq(priceAdjustments.active, !archived), at(clinicId), found);
    return pageWhere(tx, priceAdjustments, where, { ...page, order: [priceAdjustments.name] }, showAdjustments);
  }),

  ...deskHandlers(contracts.limitations, limitationDesk),
  handle(contracts.listLimitations, async ({ clinicId }, call) => {
    await call.clinicFor(clinicId, 'store.manage');
    const rows = await rowsWhere(
      call.tx,
      accessRules,
      and(eq(accessRules.clinicId, clinicId), eq(accessRules.active, true)),
    );
    return wholeList(
      (await showLimitations(call.tx, rows)).toSorted((a, b) => a.targetName.localeCompare(b.targetName)),
    );
  }),
];
