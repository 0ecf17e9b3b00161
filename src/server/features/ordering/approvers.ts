import { needsCustodian, type Shop } from '#domain/store/public';
import type { ClinicFacts } from '#domain/sync/command';
import { acrossTenants, type Db } from '#server/platform/database/database';
import { peopleAt } from '#server/platform/tenancy/people-at';

/** Whether an order must be approved, and who may approve it. Where stock needs a custodian, she buys it or approves it. */
export async function approvalFor(
  tx: Db,
  shop: Shop,
  clinic: ClinicFacts,
  buyerId: string,
  lines: readonly { prescriptionOnly: boolean }[],
) {
  const { custodianId, doctorApprovalFlowEnabled } = shop.account;
  const byCustodian = lines.some((line) => needsCustodian(shop, line));
  const prescribers = await acrossTenants(tx, () => peopleAt(tx, clinic, 'orders.approve'));
  const approvers = byCustodian ? prescribers.filter(({ id }) => id === custodianId) : prescribers;
  const needed = doctorApprovalFlowEnabled || (byCustodian && !approvers.some(({ id }) => id === buyerId));
  return { needed, approvers: approvers.map(({ id, name }) => ({ id, name })) };
}

export type Approval = Awaited<ReturnType<typeof approvalFor>>;
