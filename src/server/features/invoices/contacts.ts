import { eq } from 'drizzle-orm';
import type { ClinicRef } from '#domain/access/actor';
import { acrossTenants, type Db } from '#server/platform/database/database';
import { peopleAt } from '#server/platform/tenancy/people-at';
import { memberships } from '#server/platform/tenancy/tables';

/** Who hears of a purchase: its buyer, or if she is the platform's or has left, those who manage the clinic's payments. */
export const contactsFor = (tx: Db, clinic: ClinicRef, buyerId: string) =>
  acrossTenants(tx, async () => {
    const buyer = await peopleAt(tx, clinic, 'orders.read', eq(memberships.userId, buyerId));
    const people = buyer.length > 0 ? buyer : await peopleAt(tx, clinic, 'payments.manage');
    return people.map(({ id }) => ({ userId: id }));
  });
