import { randomUUID } from 'node:crypto';
import { and, asc, desc, eq, or, sql } from 'drizzle-orm';
import type * as z from 'zod';
import { withLegacyId } from '#domain/api/editing';
import { asList, offsetOf, type Paging, pageOf } from '#domain/api/lists';
import type { Instant } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField } from '#domain/kernel/refusal';
import { alertsAt } from '#domain/shop/alerts';
import * as calls from '#domain/shop/page-contracts';
import type { AlertPlace, StoreAlert } from '#domain/shop/records';
import { inForce, type Shop } from '#domain/store/public';
import { brands, categories, storeProducts } from '#server/features/store/public';
import { containing, type Db } from '#server/platform/database/database';
import { rowById, rowsWhere } from '#server/platform/database/rows';
import { type Call, handle } from '#server/platform/http/handler';
import type { JobCall } from '#server/platform/jobs/job';
import { given, oneRow, saveEdit } from '#server/platform/sync/save-edit';
import { brandFor, categoryFor, found, productFor, shopOf } from './open-shop';
import { PLAIN_ALERT } from './synced';
import { storeAlerts } from './tables';

const aboutName = sql<string | null>`coalesce(${storeProducts.name}, ${brands.name}, ${categories.name})`;

const selectAlerts = (tx: Db) =>
  tx
    .select({ alert: storeAlerts, name: aboutName })
    .from(storeAlerts)
    .leftJoin(storeProducts, eq(storeProducts.id, storeAlerts.productId))
    .leftJoin(brands, eq(brands.id, storeAlerts.brandId))
    .leftJoin(categories, eq(categories.id, storeAlerts.categoryId));

function stateOf(alert: StoreAlert, now: Instant): calls.ListedAlert['state'] {
  if (!alert.active) return 'archived';
  return inForce(alert, now) ? 'showing' : (alert.startsAt ?? '') > now ? 'scheduled' : 'ended';
}

const described = ({ alert, name }: Awaited<ReturnType<typeof selectAlerts>>[number], now: Instant) => ({
  ...withLegacyId(alert),
  aboutName: name,
  state: stateOf(alert, now),
});

const readAlert = async ({ tx, services }: JobCall, id: string) =>
  described(found((await selectAlerts(tx).where(eq(storeAlerts.id, id)))[0], 'alert'), services.now());

const ABOUT = [
  ['brand', 'brandId', brands],
  ['category', 'categoryId', categories],
  ['product', 'productId', storeProducts],
] as const;

const BLANK = {
  message: '',
  tone: 'neutral',
  startsAt: null,
  endsAt: null,
  namesMedicine: false,
  active: true,
} as const;

export async function saveAlert(
  call: JobCall,
  { id, version, ...fields }: z.output<typeof calls.updateStoreAlert.input>,
  isNew = false,
) {
  await saveEdit(call, {
    ...oneRow(call.tx, storeAlerts, id),
    organisationId: PLATFORM_ID,
    noun: 'alert',
    seen: isNew ? 'new' : version,
    async change(before) {
      const start = isNew ? { ...BLANK, createdAt: before?.createdAt ?? call.services.now() } : found(before, 'alert');
      const alert = { ...start, ...given(fields) };
      if (alert.startsAt && alert.endsAt && alert.endsAt <= alert.startsAt)
        throw invalidField('endsAt', 'The end must be after the start.');
      for (const [place, field, table] of ABOUT) {
        const aboutId = alert[field];
        if (alert.place !== place) alert[field] = null;
        else if (!aboutId || !(await rowById(call.tx, table, aboutId)))
          throw invalidField(field, `Choose the ${place}.`);
      }
      return alert;
    },
  });
  return readAlert(call, id);
}

async function bannersAt(
  call: Call,
  input: Paging & { clinicId?: string },
  place: AlertPlace,
  idsIn: (shop: Shop) => (string | null)[] = () => [],
) {
  const shop = await shopOf(call, input.clinicId);
  const ids = idsIn(shop).filter((id) => id !== null);
  const here = and(eq(storeAlerts.place, place), shop.seesMedicines ? undefined : PLAIN_ALERT);
  return pageOf(alertsAt(await rowsWhere(call.tx, storeAlerts, here), shop.at, place, ids), input);
}

export const alertHandlers = [
  handle(calls.listStoreAlerts, async ({ search, archived, sort, dir, ...page }, { tx, services }) => {
    const where = and(
      eq(storeAlerts.active, !archived),
      search ? or(containing(storeAlerts.title, search), containing(storeAlerts.message, search)) : undefined,
    );
    const order = (dir ?? (sort ? 'asc' : 'desc')) === 'asc' ? asc : desc;
    const rows = await selectAlerts(tx)
      .where(where)
      .orderBy(order(storeAlerts[sort ?? 'createdAt']), storeAlerts.id)
      .limit(page.limit)
      .offset(offsetOf(page));
    const items = rows.map((row) => described(row, services.now()));
    return asList(items, await tx.$count(storeAlerts, where), page);
  }),

  handle(calls.getStoreAlert, ({ id }, call) => readAlert(call, id)),
  handle(calls.createStoreAlert, ({ id = randomUUID(), ...fields }, call) => saveAlert(call, { id, ...fields }, true)),
  handle(calls.updateStoreAlert, (input, call) => saveAlert(call, input)),
  handle(calls.deleteStoreAlert, ({ id }, call) => saveAlert(call, { id, active: false })),

  handle(calls.listStoreBanners, (input, call) => bannersAt(call, input, 'store')),
  handle(calls.listCheckoutBanners, (input, call) => bannersAt(call, input, 'checkout')),
  handle(calls.listBrandBanners, (input, call) =>
    bannersAt(call, input, 'brand', (shop) => [brandFor(shop, input.brandSlug).id]),
  ),
  handle(calls.listCategoryBanners, (input, call) =>
    bannersAt(call, input, 'category', (shop) => {
      const { id, parentId } = categoryFor(shop, input.categorySlug);
      return [id, parentId];
    }),
  ),
  handle(calls.listProductBanners, (input, call) =>
    bannersAt(call, input, 'product', (shop) => [productFor(shop, input.productId).id]),
  ),
];
