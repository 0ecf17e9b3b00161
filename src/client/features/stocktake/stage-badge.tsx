import { type Stage, STAGE_LABELS } from '#domain/stocktake/sheet';
import { Badge, type Tone } from '../../ui/notice';

const TONES: Record<Stage, Tone> = {
  counting: 'neutral',
  submitted: 'warning',
  approved: 'success',
  reopened: 'danger',
  cancelled: 'neutral',
};

export const StageBadge = ({ stage }: { stage: Stage }) => <Badge tone={TONES[stage]}>{STAGE_LABELS[stage]}</Badge>;
