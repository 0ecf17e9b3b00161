import { and, eq, isNull } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import { listClinicChoices } from '#domain/clinics/public';
import { among, containing } from '#server/platform/database/database';
import { searchedPage } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { clinics } from '#server/platform/tenancy/tables';

export const whereabouts = ({ suburb, state }: { suburb: string | null; state: string }) =>
  suburb ? `${suburb} ${state}` : state;

export const asChoice = (row: typeof clinics.$inferSelect) => ({
  ...row,
  detail: whereabouts(row),
  active: !row.closedAt,
});

export const choicesHandler = handle(listClinicChoices, async ({ organizationId, search, ids, ...page }, call) => {
  const where = and(
    among(clinics.id, clinicsWith(call.actor, 'clinic.enter')),
    organizationId ? eq(clinics.organisationId, organizationId) : undefined,
    ids ? among(clinics.id, ids) : isNull(clinics.closedAt),
    search ? containing(clinics.name, search) : undefined,
  );
  const found = await searchedPage(call.tx, clinics, where, { ...page, order: [clinics.name] });
  return { ...found, items: found.items.map(asChoice) };
});
