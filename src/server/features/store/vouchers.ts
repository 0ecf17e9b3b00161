import { and, count, eq, isNull, sql } from 'drizzle-orm';
import { Refusal } from '#domain/kernel/refusal';
import { UNKNOWN_VOUCHER, type Voucher, voucherFault, voucherKeyOf } from '#domain/store/public';
import { acrossTenants } from '#server/platform/database/database';
import type { JobCall } from '#server/platform/jobs/job';
import { vouchers, voucherUses } from './prices/tables';

type Found = { voucher: Voucher; fault?: undefined } | { voucher?: Voucher; fault: { code: string; message: string } };

/** A voucher, or why the clinic cannot use it. With `lock`, nobody else can spend it until the commit. */
export const voucherFor = (
  { tx, services }: JobCall,
  clinicId: string,
  which: { id: string } | { code: string },
  { lock = false } = {},
) =>
  acrossTenants(tx, async (): Promise<Found> => {
    const named =
      'id' in which
        ? eq(vouchers.id, which.id)
        : and(eq(vouchers.code, voucherKeyOf(which.code)), eq(vouchers.active, true));
    const query = tx.select().from(vouchers).where(named);
    const [voucher] = await (lock ? query.for('no key update') : query);
    if (!voucher) return { fault: { code: 'voucher_unknown', message: UNKNOWN_VOUCHER } };
    const [used = { uses: 0, usesHere: 0 }] = await tx
      .select({ uses: count(), usesHere: count(sql`case when ${voucherUses.clinicId} = ${clinicId} then 1 end`) })
      .from(voucherUses)
      .where(and(eq(voucherUses.voucherId, voucher.id), isNull(voucherUses.releasedAt)));
    const fault = voucherFault(voucher, { clinicId, at: services.now(), ...used });
    return fault ? { voucher, fault } : { voucher };
  });

export function usable({ voucher, fault }: Found): Voucher {
  if (!fault) return voucher;
  const kind = fault.code === 'voucher_unknown' ? 'not_found' : 'conflict';
  throw new Refusal(kind, fault.message, { code: fault.code, fields: { code: fault.message } });
}
