import { and, or, type SQL, sql } from 'drizzle-orm';
import { type Actor, clinicsWith, standingsIn } from '#domain/access/actor';
import { type Dimension, METRICS, type Query, type Source } from '#domain/insights/public';
import { type Day, dayIn, PLATFORM_ZONE } from '#domain/kernel/dates';
import { distinct } from '#domain/kernel/grouping';
import { notFound, permissionDenied } from '#domain/kernel/refusal';
import { among, type Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import type { Measuring } from './measure';
import { catchUp } from './refresh';

interface Asker {
  services: Services;
  actor: Actor;
}

/** Whose records someone's figures are made from. The tables have no row-level security, so everything goes through this. */
export interface Scope {
  db: Db;
  actor: Actor;
  today: Day;
  /** Where she sees everything. */
  clinics: string[] | 'all';
  /** Where she sees only what she gave or prescribed. */
  ownAt: string[] | 'all';
  /** Set for a supplier, who sees large groups of her own products and nothing else. */
  supplierIds?: string[];
}

const reached = (actor: Actor) => actor.memberships.flatMap(({ clinics }) => clinics);

/** The latest day that any of her clinics has reached. */
export function todayFor({ services, actor }: Asker): Day {
  const days = reached(actor).map(({ timeZone }) => dayIn(services.now(), timeZone));
  return days.toSorted().at(-1) ?? dayIn(services.now(), PLATFORM_ZONE);
}

/** Her own organisations' facts are brought up to date first. It opens transactions, so call it outside any. */
export async function scopeOf({ services, actor }: Asker): Promise<Scope> {
  const db = services.database.system;
  const [clinics, ownAt] = [clinicsWith(actor, 'insights.read'), clinicsWith(actor, 'insights.own')];
  const today = todayFor({ services, actor });
  const [selected] = actor.memberships;
  if (selected?.role === 'supplier') {
    if (standingsIn(actor, selected.organisationId, 'insights.read').length === 0) throw permissionDenied();
    const own = await db
      .select({ id: sql<string>`id` })
      .from(sql`suppliers`)
      .where(sql`staff_organisation_id = ${selected.organisationId}`);
    return { db, actor, today, clinics: [], ownAt: [], supplierIds: own.map(({ id }) => id) };
  }
  await catchUp(db, distinct(reached(actor).map(({ organisationId }) => organisationId)));
  return { db, actor, today, clinics, ownAt };
}

/** A clinic that is beyond her answers like one that does not exist. */
export function checkClinics({ clinics, ownAt, supplierIds }: Scope, { clinic = [] }: Query['filters']): void {
  const known = (id: string) => [clinics, ownAt].some((ids) => ids === 'all' || ids.includes(id));
  if (!supplierIds && !clinic.every(known)) throw notFound('clinic');
}

const HAS_A_NURSE: Source[] = ['charts', 'costs', 'waste', 'bookings', 'due'];

/**
 * The rows that her question may use. Someone who sees whole clinics is asking about those, unless she names herself, so her own
 * work at another business is not added to her business's figures.
 */
export function limitsOf(scope: Scope, { metric, filters }: Pick<Query, 'metric' | 'filters'>): Measuring {
  const { actor, clinics, ownAt, supplierIds, today } = scope;
  const { source } = METRICS[metric];
  if (supplierIds) {
    const hers = (column: SQL) => among(column, supplierIds);
    const medicines = sql`select v.medicine_id from store_variants v join store_products p on p.id = v.product_id where ${hers(sql`p.supplier_id`)}`;
    return {
      today,
      withCrowds: true,
      within: source === 'orders' ? hers(sql`f.supplier_id`) : sql`f.medicine_id in (${medicines})`,
    };
  }
  if (clinics === 'all') return { today };
  const whole = among(sql`f.clinic_id`, clinics);
  const isPersonal = clinics.length === 0 || [filters.nurse, filters.doctor].some((named) => named?.includes(actor.id));
  if (!isPersonal || !HAS_A_NURSE.includes(source)) return { today, within: whole };
  const own = or(sql`f.nurse_id = ${actor.id}`, source === 'charts' ? sql`f.doctor_id = ${actor.id}` : undefined);
  return { today, partly: true, within: or(whole, and(among(sql`f.clinic_id`, ownAt), own)) };
}

const NEAR_ENOUGH_TO_NAME: Dimension[] = ['patientSuburb', 'patientPostcode'];

/** A suburb, a day and an age can point to one patient, so a suburb needs the access that her record would. */
export function mayUse({ actor, clinics }: Scope, name: Dimension): boolean {
  const open = clinicsWith(actor, 'patients.read');
  if (open === 'all' || !NEAR_ENOUGH_TO_NAME.includes(name)) return true;
  return open.length > 0 && clinics !== 'all' && clinics.every((id) => open.includes(id));
}
