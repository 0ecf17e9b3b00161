import { and, eq, ne, or } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import { pageOf } from '#domain/api/lists';
import { getSetupProgress, listCustomMedicines, listCustomPrescribers } from '#domain/drugbook/setup-contracts';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { notFound } from '#domain/kernel/refusal';
import { among } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { progressAt } from './clinic-summaries';
import { asProduct } from './read-stock';
import { medicines, prescribers } from './tables';

/** The clinics whose drugbook the caller reads, and those of them that an id names directly or by their organisation. */
async function clinicsNamed({ tx, actor }: Call, id: string) {
  const readable = await findClinics(tx, clinicsWith(actor, 'drugbook.read'));
  return { readable, named: readable.filter((clinic) => clinic.id === id || clinic.organisationId === id) };
}

export const setupReaders = [
  handle(getSetupProgress, async (_, { tx, clinic }) => (await progressAt(tx, [clinic.id]))(clinic.id)),

  handle(listCustomMedicines, async ({ id, ...page }, call) => {
    const { readable, named } = await clinicsNamed(call, id);
    const ownedBy = (owners: typeof named) =>
      among(
        medicines.organisationId,
        owners.map((clinic) => clinic.organisationId),
      );
    const rows = await call.tx
      .select()
      .from(medicines)
      .where(
        and(
          ne(medicines.organisationId, PLATFORM_ID),
          or(ownedBy(named), and(eq(medicines.id, id), ownedBy(readable))),
        ),
      )
      .orderBy(medicines.name, medicines.id);
    if (named.length + rows.length === 0) throw notFound('clinic, organisation or custom medicine');
    return pageOf(rows.map(asProduct), page);
  }),

  handle(listCustomPrescribers, async ({ id, ...page }, call) => {
    const { readable, named } = await clinicsNamed(call, id);
    const at = (places: typeof named) =>
      among(
        prescribers.clinicId,
        places.map((clinic) => clinic.id),
      );
    const rows = await call.tx
      .select()
      .from(prescribers)
      .where(or(at(named), and(eq(prescribers.id, id), at(readable))))
      .orderBy(prescribers.name, prescribers.id);
    if (named.length + rows.length === 0) throw notFound('clinic, organisation or custom prescriber');
    return pageOf(
      rows.map((row) => ({ ...row, _id: row.id })),
      page,
    );
  }),
];
