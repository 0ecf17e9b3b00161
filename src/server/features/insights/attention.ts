import { type SQL, sql } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { offsetOf } from '#domain/api/lists';
import { EXPIRING_WITHIN_DAYS } from '#domain/drugbook/public';
import { type Concern, CONCERNS, listAttention, MOST_COUNTED } from '#domain/insights/public';
import { addDays, type Day } from '#domain/kernel/dates';
import { among } from '#server/platform/database/database';
import { counted } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { type Scope, todayFor } from './scope';
import { duePatients } from './sources';

const NEEDS: Record<Concern, Capability> = {
  'not-booked': 'patients.read',
  unsigned: 'patients.read',
  expiring: 'drugbook.read',
  compliance: 'compliance.record',
};

const NAME = sql`upper(p.family_name) || ', ' || p.given_name`;

const ROWS: Record<Concern, (today: Day, at: (column: SQL) => SQL) => SQL> = {
  'not-booked': (today, at) => sql`
    select distinct on (patient_id) id, clinic_id, patient_id, ${NAME} as name, concat_ws(' · ', type, phone) as detail, next_due_on as day
    from (${duePatients(today)}) p where ${at(sql`clinic_id`)} order by patient_id, next_due_on`,
  unsigned: (_, at) => sql`
    select t.id, t.clinic_id, coalesce(p.merged_into_id, p.id) as patient_id, ${NAME} as name,
      t.treatment_type_name || ' · ' || t.injector_name as detail, (t.occurred_at at time zone k.time_zone)::date as day
    from treatments t join patients p on p.id = t.patient_id join clinics k on k.id = t.clinic_id
    where t.status = 'open' and ${at(sql`t.clinic_id`)}`,
  expiring: (today, at) => sql`
    select b.id, b.clinic_id, null::uuid as patient_id, m.name, b.expiry as day,
      concat_ws(' · ', 'Batch ' || b.batch, trim_scale(b.balance / 100.0) || ' ' || m.unit) as detail
    from stock_batches b join medicines m on m.id = b.medicine_id
    where b.balance > 0 and b.expiry <= ${addDays(today, EXPIRING_WITHIN_DAYS)} and ${at(sql`b.clinic_id`)}`,
  compliance: (today, at) => sql`
    select k.id, k.id as clinic_id, null::uuid as patient_id, k.name, r.due_on as day,
      case when r.status = 'changes-requested' then 'The reviewer has asked for changes'
        when r.id is null then 'Not started' else 'Started, and not yet with the reviewer' end as detail
    from clinics k left join lateral (
      select * from compliances where clinic_id = k.id and status in ('in-progress', 'incomplete', 'changes-requested') order by period limit 1
    ) r on true
    where k.closed_at is null and ${at(sql`k.id`)} and (r.id is not null or not exists (
      select from compliances where clinic_id = k.id and ${today.slice(0, 7)} between period and last_month))`,
};

export async function attentionFor({ db, actor, today }: Scope, clinic: string | undefined) {
  const attention = [];
  for (const concern of CONCERNS) {
    const allowed = clinicsWith(actor, NEEDS[concern]);
    if (allowed !== 'all' && (clinic ? !allowed.includes(clinic) : allowed.length === 0)) continue;
    const rows = ROWS[concern](today, (column) => among(column, clinic ? [clinic] : allowed));
    attention.push({ concern, count: await db.$count(sql`(select from (${rows}) found limit ${MOST_COUNTED}) few`) });
  }
  return attention;
}

export const attentionHandler = handle(listAttention, async ({ concern, clinic, ...page }, call) => {
  const { tx } = call;
  const clinics = await clinicsCovered(call, clinic, NEEDS[concern]);
  const rows = ROWS[concern](todayFor(call), (column) => among(column, clinics));
  const from = sql`(${rows}) found join clinics on clinics.id = found.clinic_id`;
  const items = await tx
    .select({
      id: sql<string>`found.id`,
      clinicId: sql<string>`clinics.id`,
      clinicName: sql<string>`clinics.name`,
      patientId: sql<string | null>`found.patient_id`,
      name: sql<string>`found.name`,
      detail: sql<string>`found.detail`,
      day: sql<string | null>`found.day::text`,
    })
    .from(from)
    .orderBy(sql`found.day, found.name, found.id`)
    .limit(page.limit)
    .offset(offsetOf(page));
  return counted(tx, from, undefined, items, page);
});
