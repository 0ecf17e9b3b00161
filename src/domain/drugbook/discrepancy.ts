import type { Quantity } from '../kernel/quantity';
import { countOf } from '../kernel/text';
import type { Transitions } from '../kernel/transitions';
import type { Decider } from '../sync/command';
import { discrepancies, type Discrepancy, type RegisterLine } from './records';

export const DISCREPANCY_TRANSITIONS: Transitions<Discrepancy['status']> = {
  open: ['investigating', 'resolved', 'reported'],
  investigating: ['investigating', 'resolved', 'reported'],
  resolved: [],
  reported: [],
};

export const isUnsettled = ({ status }: Pick<Discrepancy, 'status'>) => DISCREPANCY_TRANSITIONS[status].length > 0;

/** Further overdraws of a batch deepen the discrepancy it already has. Every loss is its own. */
export function raiseDiscrepancy(
  decider: Decider,
  { id, kind, line, quantity }: { id: string; kind: Discrepancy['kind']; line: RegisterLine; quantity: Quantity },
): void {
  const { organisationId, clinicId, medicineId, batch, stockBatchId } = line;
  const standing =
    kind === 'overdraw' &&
    decider.find(discrepancies, 'stockBatchId', stockBatchId).find((one) => one.kind === kind && isUnsettled(one));
  const raised = { id, organisationId, clinicId, medicineId, batch, stockBatchId, kind, quantity, lineId: line.id };
  decider.put(
    discrepancies,
    standing ? { ...standing, quantity } : { ...raised, status: 'open', openedAt: decider.now },
  );
}

export const ARTICLE_PATH = '/drugbook/article';

export function incorrectBalanceBanner(unsettled: number) {
  const count = countOf(unsettled, 'discrepancy needs', 'discrepancies need');
  return {
    show: unsettled > 0,
    count: unsettled,
    title: 'Incorrect Balance',
    message: unsettled > 0 ? `The register and the shelf may not agree: ${count} looking into.` : null,
    articlePath: ARTICLE_PATH,
  };
}
