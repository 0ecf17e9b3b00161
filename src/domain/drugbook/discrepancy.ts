import type { Quantity } from '../kernel/quantity';
import { countOf } from '../kernel/text';
import type { Transitions } from '../kernel/transitions';
import type { Decider } from '../sync/command';
import { discrepancies, type Discrepancy, type RegisterLine, registerLines } from './records';

export const DISCREPANCY_TRANSITIONS: Transitions<Discrepancy['status']> = {
  open: ['investigating', 'resolved', 'reported'],
  investigating: ['investigating', 'resolved', 'reported'],
  resolved: [],
  reported: [],
};

export const isUnsettled = ({ status }: Pick<Discrepancy, 'status'>) => DISCREPANCY_TRANSITIONS[status].length > 0;

/** Further overdraws of a batch deepen the discrepancy it already has, and a corrected loss keeps its own. */
function continued(decider: Decider, kind: Discrepancy['kind'], line: RegisterLine): Discrepancy | undefined {
  const replaced = kind === 'loss' && line.replacesId ? decider.get(registerLines, line.replacesId) : undefined;
  if (kind !== 'overdraw' && !replaced) return undefined;
  return decider
    .find(discrepancies, 'stockBatchId', (replaced ?? line).stockBatchId)
    .find(
      (one) =>
        isUnsettled(one) &&
        (replaced
          ? one.lineId === replaced.id && one.kind !== 'overdraw' && one.kind !== 'late-entry'
          : one.kind === kind),
    );
}

export function raiseDiscrepancy(
  decider: Decider,
  { id, kind, line, quantity }: { id: string; kind: Discrepancy['kind']; line: RegisterLine; quantity: Quantity },
): void {
  const { organisationId, clinicId, medicineId, batch, stockBatchId } = line;
  const about = { organisationId, clinicId, medicineId, batch, stockBatchId, quantity, lineId: line.id };
  const standing = continued(decider, kind, line);
  if (!standing) decider.put(discrepancies, { ...about, id, kind, status: 'open', openedAt: decider.now });
  else decider.put(discrepancies, { ...standing, ...(kind === 'overdraw' ? { quantity } : about) });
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
