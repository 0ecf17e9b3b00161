import { type Stage, STAGE_LABELS } from '#domain/compliance/standing';
import { Badge, type Tone } from '../../ui/notice';

const STAGE_TONES: Record<Stage, Tone> = {
  'not-started': 'neutral',
  'in-progress': 'neutral',
  incomplete: 'warning',
  submitted: 'neutral',
  'changes-requested': 'warning',
  approved: 'success',
  rejected: 'danger',
};

export const StatusBadge = ({ status, overdue }: { status: Stage; overdue: boolean }) => (
  <span className="inline-flex flex-wrap gap-1 align-middle">
    <Badge tone={STAGE_TONES[status]}>{STAGE_LABELS[status]}</Badge> {overdue && <Badge tone="danger">Overdue</Badge>}
  </span>
);
