import { and, eq, isNotNull, isNull, or, type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import { type Actor, standingsIn, workspacesWith } from '#domain/access/actor';
import { REACH, type Role, ROLES } from '#domain/access/roles';
import { addDays, dayIn, PLATFORM_ZONE } from '#domain/kernel/dates';
import { EXPIRY_NOTICE } from '#domain/people/expiry';
import { FREELANCE_ROLES, type PersonFilter, ROLES_OF_KIND } from '#domain/people/kinds';
import type { PeopleFilter } from '#domain/people/list-contracts';
import { isAssigned, isCurrent } from '#server/features/accounts/public';
import { among, type Db } from '#server/platform/database/database';
import type { Call } from '#server/platform/http/handler';
import { clinicStaff, memberships, users } from '#server/platform/tenancy/tables';

// `users` has no row-level security, so every list of it starts from `peopleWhere`.

const WIDE_ROLES = ROLES.filter((role) => REACH[role] !== 'assigned');

const SEARCHED = [
  sql`lower(${users.firstName})`,
  sql`lower(${users.lastName})`,
  users.email,
  sql`lower(${users.ahpraNumber})`,
];

const startsAField = (typed: string) =>
  or(...SEARCHED.map((field) => sql`${field} like lower(${`${typed.replace(/[\\%_]/g, '\\$&')}%`})`));

export function named(search = ''): SQL | undefined {
  const words = search.split(/\s+/).filter(Boolean);
  if (words.length < 2) return words[0] ? startsAField(words[0]) : undefined;
  // A name may have spaces of its own, so the words are also tried as two phrases, split at each place.
  const splits = words
    .slice(1, 4)
    .map((_, at) => and(startsAField(words.slice(0, at + 1).join(' ')), startsAField(words.slice(at + 1).join(' '))));
  return or(startsAField(words.join(' ')), ...splits);
}

export const SORT_KEYS: Record<PeopleFilter['sort'], SQLWrapper[]> = {
  name: [sql`lower(${users.firstName})`, sql`lower(${users.lastName})`, users.id],
  email: [users.email],
  createdAt: [users.createdAt, users.id],
};

const orderOf = ({ sort, dir }: Pick<PeopleFilter, 'sort' | 'dir'>) =>
  SORT_KEYS[sort].map((key) => sql`${key} ${sql.raw(dir)}`);

const assignedWhere = (where: SQL | undefined) =>
  sql`(${memberships.userId}, ${memberships.organisationId}) in
    (select ${clinicStaff.userId}, ${clinicStaff.organisationId} from ${clinicStaff} where ${and(isAssigned, where)})`;

/** People with a current membership that matches. */
export const withPlace = (where: SQL | undefined) =>
  sql`exists (select from ${memberships} where ${and(eq(memberships.userId, users.id), isCurrent, where)})`;

/** The actor's own standings, by which she manages people. Null for the platform, which manages everyone. */
export function staffStandings(actor: Actor) {
  const workspaces = workspacesWith(actor, 'staff.manage');
  return workspaces === 'all' ? null : workspaces.flatMap((id) => standingsIn(actor, id, 'staff.manage'));
}

/** `coversPlace`, for the database. */
function coveredBy(actor: Actor): SQL | undefined {
  const covered = staffStandings(actor)?.map(({ organisationId, role, clinics }) => {
    const clinicIds = clinics.map(({ id }) => id);
    const near = or(among(memberships.role, WIDE_ROLES), assignedWhere(among(clinicStaff.clinicId, clinicIds)));
    return and(eq(memberships.organisationId, organisationId), REACH[role] === 'assigned' ? near : undefined);
  });
  return covered && (or(...covered) ?? sql`false`);
}

function filtered(filter: PersonFilter | undefined, today: string): SQL | undefined {
  if (filter === 'closed') return isNotNull(users.disabledAt);
  const conditions = {
    invited: eq(users.status, 'invited'),
    unverified: eq(users.status, 'unverified'),
    'unverified-profession': and(isNotNull(users.profession), isNull(users.professionVerifiedAt)),
    expiring: sql`least(${users.registrationExpiresOn}, ${users.insuranceExpiresOn}) <= ${addDays(today, EXPIRY_NOTICE)}`,
    locum: IS_A_LOCUM,
  };
  return and(isNull(users.disabledAt), filter && conditions[filter]);
}

/** Ending a place clears its dates, so dates alone show that she has one. */
const IS_A_LOCUM = sql`exists (select from clinic_staff where user_id = ${users.id} and ends_on is not null)`;

const PRESCRIBES = sql`${users.profession} <> 'nurse' and ${users.professionVerifiedAt} is not null`;

/** The people who match, of those whom the caller's Staff permission covers. `placed` narrows their places further. */
export async function peopleWhere(call: Call, asked: Partial<PeopleFilter>, placed?: SQL): Promise<SQL | undefined> {
  const { search, kind, userType, role, filter, organizationId, user, clinicId = asked.activeClinicId } = asked;
  if (organizationId) await call.organisationFor(organizationId, 'staff.manage');
  if (clinicId) await call.clinicFor(clinicId, 'staff.manage');
  const roles = [kind && ROLES_OF_KIND[kind], userType && [userType], role && [role]].filter(
    (one) => one !== undefined,
  );
  const within = and(
    coveredBy(call.actor),
    organizationId ? eq(memberships.organisationId, organizationId) : undefined,
    clinicId ? assignedWhere(eq(clinicStaff.clinicId, clinicId)) : undefined,
    placed,
  );
  // The place that the rest asks for must be the one where she is a locum.
  const asLocum = filter === 'locum' && (within !== undefined || roles.length > 0);
  const scope = and(within, asLocum ? assignedWhere(isNotNull(clinicStaff.endsOn)) : undefined);
  // Across the platform these go by the account's own type, so that those who work nowhere are listed too.
  const byAccount = (some: readonly Role[]) =>
    !scope && (filter === 'closed' || some.some((one) => FREELANCE_ROLES.includes(one)));
  const typed = (some: readonly Role[]) => {
    const [only, ...others] = some.filter((one) => one !== 'supplier');
    return only && others.length === 0 ? eq(users.userType, only) : among(users.userType, some);
  };
  const place = and(scope, ...roles.filter((some) => !byAccount(some)).map((some) => among(memberships.role, some)));
  return and(
    place && withPlace(place),
    ...roles.filter(byAccount).map(typed),
    kind === 'prescribers' ? PRESCRIBES : undefined,
    user ? eq(users.id, user) : undefined,
    filtered(filter, dayIn(call.services.now(), PLATFORM_ZONE)),
    named(search),
  );
}

export const selectPeople = (tx: Db, where: SQL | undefined, order: Pick<PeopleFilter, 'sort' | 'dir'>) =>
  tx
    .select()
    .from(users)
    .where(where)
    .orderBy(...orderOf(order));
