import type { Instant } from '../kernel/dates';
import type { Period, Target } from './records';

export const VOUCHER_METHODS = ['percent', 'amount', 'free-shipping'] as const;

/** Devices keep no vouchers, whose codes are secrets. */
export interface Voucher extends Target, Period {
  id: string;
  code: string;
  method: (typeof VOUCHER_METHODS)[number];
  value: number;
  minimumSpendCents: number;
  /** Only for this clinic. */
  clinicId: string | null;
  mostUses: number | null;
  mostUsesPerClinic: number | null;
  active: boolean;
}

export const voucherKeyOf = (typed: string) => typed.replace(/\s/g, '').toUpperCase();

export const UNKNOWN_VOUCHER = 'That voucher code was not found.';

/** Why a clinic cannot use a voucher now, whatever is in its cart. */
export function voucherFault(
  voucher: Voucher,
  { clinicId, at, uses, usesHere }: { clinicId: string; at: Instant; uses: number; usesHere: number },
): { code: string; message: string } | undefined {
  if (!voucher.active || (voucher.clinicId ?? clinicId) !== clinicId)
    return { code: 'voucher_unknown', message: UNKNOWN_VOUCHER };
  if (voucher.startsAt && at < voucher.startsAt)
    return { code: 'voucher_early', message: 'This voucher has not started yet.' };
  if (voucher.endsAt && at >= voucher.endsAt) return { code: 'voucher_expired', message: 'This voucher has expired.' };
  if (uses >= (voucher.mostUses ?? Infinity))
    return { code: 'voucher_spent', message: 'This voucher has been used up.' };
  if (usesHere >= (voucher.mostUsesPerClinic ?? Infinity))
    return { code: 'voucher_spent', message: 'This clinic has already used this voucher.' };
  return undefined;
}
