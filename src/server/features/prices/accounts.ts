import { and, count, eq, isNotNull, isNull, or, type SQL } from 'drizzle-orm';
import { withLegacyId } from '#domain/api/editing';
import { asList, offsetOf, type Paging } from '#domain/api/lists';
import { notFound } from '#domain/kernel/refusal';
import { colleagues, prescribersAmong } from '#domain/network/public';
import * as contracts from '#domain/prices/contracts';
import { requireBothCoordinates, requireRules, USUAL_ACCOUNT } from '#domain/store/public';
import {
  accountLevels,
  discounts,
  readCollection,
  requireReferences,
  storeAccounts,
} from '#server/features/store/public';
import { writeRows } from '#server/platform/database/bulk-write';
import { containing, type Db } from '#server/platform/database/database';
import { pageWhere, rowsWhere } from '#server/platform/database/rows';
import { type Call, handle } from '#server/platform/http/handler';
import { defineDesk, deskHandlers, refuseIfUsed } from '#server/platform/sync/desk';
import { given, requireOwnName, saveEdit } from '#server/platform/sync/save-edit';
import { clinics, organisations } from '#server/platform/tenancy/tables';

async function findAccounts(tx: Db, where: SQL | undefined, page: Paging) {
  const { id, organisationId, name, state, latitude, longitude } = clinics;
  const clinic = { id, organisationId, name, state, latitude, longitude };
  const from = () =>
    tx
      .select({ clinic, account: storeAccounts, organisationName: organisations.name, levelName: accountLevels.name })
      .from(clinics);
  const rows = await from()
    .innerJoin(organisations, eq(organisations.id, organisationId))
    .leftJoin(storeAccounts, eq(storeAccounts.id, id))
    .leftJoin(accountLevels, eq(accountLevels.id, storeAccounts.accountLevelId))
    .where(where)
    .orderBy(name, id)
    .limit(page.limit)
    .offset(offsetOf(page));
  return rows.map(({ clinic: own, account, ...names }) => ({
    ...USUAL_ACCOUNT,
    version: 0,
    ...account,
    ...own,
    ...names,
  }));
}

async function readAccount(call: Call, id: string) {
  const [account] = await findAccounts(call.tx, eq(clinics.id, id), { page: 1, limit: 1 });
  if (!account) throw notFound('clinic');
  const staff = prescribersAmong(await readCollection(call, colleagues, id), 'assignedPrescriber');
  return { ...account, prescribers: staff.map(({ userId, name }) => ({ id: userId, name })) };
}

async function showLevels(tx: Db, rows: (typeof accountLevels.$inferSelect)[]) {
  const held = await tx
    .select({ id: storeAccounts.accountLevelId, clinics: count() })
    .from(storeAccounts)
    .groupBy(storeAccounts.accountLevelId);
  return rows.map((row) => withLegacyId({ ...row, clinics: held.find(({ id }) => id === row.id)?.clinics ?? 0 }));
}

const levelDesk = defineDesk({ table: accountLevels, noun: 'account level', show: showLevels }).editedAs<
  'name' | 'active' | 'percentOff'
>({
  blank: { name: '', active: true, percentOff: 0 },
  async settle(record, _, { tx }) {
    requireOwnName(await rowsWhere(tx, accountLevels), record, 'account level');
    if (record.active) return;
    const holders = await tx
      .select({ name: clinics.name })
      .from(storeAccounts)
      .innerJoin(clinics, eq(clinics.id, storeAccounts.id))
      .where(eq(storeAccounts.accountLevelId, record.id));
    const offers = await rowsWhere(
      tx,
      discounts,
      and(eq(discounts.accountLevelId, record.id), eq(discounts.active, true)),
    );
    refuseIfUsed(record.name, [...holders, ...offers], 'Give each another level first.');
  },
});

export const accountHandlers = [
  ...deskHandlers(contracts.levels, levelDesk),
  handle(contracts.listLevels, ({ search = '', archived = false, ...page }, { tx }) => {
    const where = and(eq(accountLevels.active, !archived), containing(accountLevels.name, search));
    return pageWhere(
      tx,
      accountLevels,
      where,
      { ...page, order: [accountLevels.percentOff, accountLevels.name] },
      showLevels,
    );
  }),

  handle(contracts.getAccount, ({ id }, call) => readAccount(call, id)),

  handle(contracts.listAccounts, async ({ search = '', accountLevelId, located, ...page }, { tx }) => {
    const where = and(
      or(containing(clinics.name, search), containing(organisations.name, search)),
      accountLevelId ? eq(storeAccounts.accountLevelId, accountLevelId) : undefined,
      located === undefined ? undefined : (located ? isNotNull : isNull)(clinics.latitude),
    );
    const [all] = await tx
      .select({ total: count() })
      .from(clinics)
      .innerJoin(organisations, eq(organisations.id, clinics.organisationId))
      .leftJoin(storeAccounts, eq(storeAccounts.id, clinics.id))
      .where(where);
    return asList(await findAccounts(tx, where, page), all?.total ?? 0, page);
  }),

  handle(contracts.updateAccount, async ({ id, version, ...changes }, call) => {
    const { tx } = call;
    const { organisationId } = await call.clinicFor(id, 'store.manage');
    return saveEdit(call, {
      id,
      organisationId,
      noun: 'store account',
      seen: version,
      load: () => readAccount(call, id),
      async change(before) {
        if (!before) throw notFound('clinic');
        const record = { ...before, ...given(changes) };
        const { custodianId, prescribers } = record;
        const stranger =
          custodianId && custodianId !== before.custodianId && !prescribers.some((one) => one.id === custodianId);
        requireRules({
          custodianId:
            stranger && 'The custodian must be a verified doctor or nurse practitioner who works at this clinic.',
        });
        requireBothCoordinates(record);
        await requireReferences(tx, { accountLevelId: 'level' }, record, before);
        return record;
      },
      async write({ latitude, longitude, ...account }) {
        await writeRows(tx, storeAccounts, [{ ...account, clinicId: id }], 'replace');
        // Devices are not given these, so the clinic needs no new version.
        await tx.update(clinics).set({ latitude, longitude }).where(eq(clinics.id, id));
      },
    });
  }),
];
