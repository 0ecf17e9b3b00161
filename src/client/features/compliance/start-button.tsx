import { Play } from 'lucide-react';
import { useNavigate } from 'react-router';
import { v4 as newId } from 'uuid';
import { startCompliance } from '#domain/compliance/commands';
import { formatPeriod, type Period } from '#domain/compliance/periods';
import { useClinic, usePathTo } from '../../app/context';
import { useSave } from '../../app/use-save';
import { Button } from '../../ui/button';
import { explain } from '../../ui/explain';
import { announce } from '../../ui/toasts';

export function StartButton({ of }: { of: Period }) {
  const save = useSave();
  const navigate = useNavigate();
  const { period } = of;
  const firstStep = usePathTo()('compliance-photos', { clinicId: useClinic().id, period });
  const start = () =>
    void save({ id: newId(), command: startCompliance, payload: { period } }).then(
      () => navigate(firstStep),
      (error: unknown) => announce({ tone: 'danger', title: 'Not started', detail: explain(error) }),
    );
  return (
    <Button look="primary" icon={Play} onClick={start}>
      Start {formatPeriod(of)}
    </Button>
  );
}
