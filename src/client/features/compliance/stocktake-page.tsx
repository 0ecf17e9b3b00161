import { ClipboardList, Lock } from 'lucide-react';
import { Suspense, useState } from 'react';
import { chooseStocktake, countForCompliance, servesFor } from '#domain/compliance/commands';
import { isWithClinic } from '#domain/compliance/status';
import { formatInstant } from '#domain/kernel/dates';
import { STAGE_LABELS, stocktakes } from '#domain/stocktake/public';
import { useCan, useClinic } from '../../app/context';
import { useQuickSave } from '../../app/use-save';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Tick } from '../../ui/fields';
import { Empty, Loading, Section } from '../../ui/states';
import { StocktakeSheet } from '../stocktake/public';
import { Requests } from './requests';
import { type StepProps, stepScreen } from './step-screen';
import { useStepPath } from './steps';

function Starter({ record, submission }: StepProps) {
  const { id: clinicId, timeZone } = useClinic();
  const save = useQuickSave();
  const [blind, setBlind] = useState(false);
  const complianceId = record.id;
  const others = (useLocal((tables) => readRows(tables, stocktakes, ['clinicId', clinicId]), [clinicId]) ?? [])
    .filter((one) => one.id !== record.stocktakeId && servesFor(record, one, timeZone))
    .toSorted((a, b) => b.startedAt.localeCompare(a.startedAt));
  const start = () => save(countForCompliance, { complianceId, blind, replaces: record.stocktakeId ?? undefined });
  return (
    <Section
      title={record.stocktakeId ? 'Count again' : 'Count everything'}
      note={
        submission.holdsStock
          ? 'Colleagues who start on other tablets join the same count, with or without a network.'
          : 'The register shows no stock, so you can submit without a count.'
      }
    >
      <div className="card divide-y divide-line">
        <div className="flex flex-wrap items-center justify-between gap-3 px-4 py-2">
          <Tick
            label="Blind count"
            detail="Hides what the register expects until counting is finished."
            checked={blind}
            onChange={(event) => setBlind(event.target.checked)}
          />
          <Button look="primary" icon={ClipboardList} onClick={start}>
            Start counting
          </Button>
        </div>
        {others.map(({ id, startedAt, startedByName, status }) => (
          <div key={id} className="flex flex-wrap items-center justify-between gap-3 px-4 py-3">
            <p className="min-w-0">
              Stocktake of {formatInstant(startedAt, timeZone)}
              <span className="block text-muted">
                {STAGE_LABELS[status]} · started by {startedByName}
              </span>
            </p>
            <Button onClick={() => save(chooseStocktake, { complianceId, stocktakeId: id })}>Use this one</Button>
          </div>
        ))}
      </div>
    </Section>
  );
}

function StocktakePage(props: StepProps) {
  const { record, submission } = props;
  const { stocktake, missing } = submission;
  const pathOf = useStepPath();
  if (!useCan()('compliance.submit')) {
    return (
      <Empty icon={Lock} title="The stocktake needs the drugbook">
        Ask a colleague with the Drug permission to count the stock and submit.
      </Empty>
    );
  }
  const open = isWithClinic(record);
  const counting = stocktake?.status === 'counting';
  const wanted = !stocktake || stocktake.status === 'cancelled' || missing.some((one) => !one.checklistItemId);
  return (
    <>
      {open && <Requests checklistItemId={null} remedy="Count again" submission={submission} />}
      {open && wanted && !counting && <Starter {...props} />}
      {stocktake && (
        <Suspense fallback={<Loading />}>
          <StocktakeSheet stocktakeId={stocktake.id} />
        </Suspense>
      )}
      {!stocktake && !open && <Empty icon={ClipboardList} title="No stock was counted for this period" />}
      {open && stocktake && !wanted && (
        <ButtonLink look="primary" to={pathOf('compliance-booking', record)}>
          Next: booking
        </ButtonLink>
      )}
    </>
  );
}

export default stepScreen(StocktakePage);
