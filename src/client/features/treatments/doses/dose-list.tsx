import { Pencil, Undo2 } from 'lucide-react';
import { warningsOf } from '#domain/drugbook/public';
import { wallTime } from '#domain/kernel/dates';
import { formatQuantity } from '#domain/kernel/quantity';
import { siteText } from '#domain/treatments/chart';
import type { Chart } from '#domain/treatments/contracts';
import type { Dose } from '#domain/treatments/records';
import { Button } from '../../../ui/button';
import { Badge } from '../../../ui/notice';
import { withBatch } from '../../drugbook/public';
import { totalsOf } from '../treatment-text';

interface Props {
  chart: Chart;
  onChange?: (change: 'amend' | 'withdraw', dose: Dose) => void;
}

function DoseRow({ chart, dose, onChange }: Props & { dose: Dose }) {
  const site = siteText(dose);
  const facts = [
    chart.status !== 'historical' && wallTime(dose.givenAt, chart.timeZone).slice(11),
    dose.prescriberName && `prescribed by ${dose.prescriberName}`,
    dose.linked && 'linked from the drugbook',
    dose.revision > 0 && 'amended',
  ];
  return (
    <li className="pr-1 pb-2.5 pl-4">
      <div className="flex min-h-12 items-center">
        <p className="min-w-0 flex-1 py-1 font-semibold">
          {site}: {formatQuantity(dose.quantity, dose.unit)}
        </p>
        {onChange && (
          <>
            <Button
              look="quiet"
              icon={Pencil}
              title="Amend"
              aria-label={`Amend ${site}`}
              onClick={() => onChange('amend', dose)}
            />
            <Button
              look="quiet"
              icon={Undo2}
              title="Withdraw"
              aria-label={`Withdraw ${site}`}
              onClick={() => onChange('withdraw', dose)}
            />
          </>
        )}
      </div>
      <p>{withBatch(dose.medicineName, dose.batch)}</p>
      <p className="text-muted">{facts.filter(Boolean).join(', ')}</p>
      <p className="flex flex-wrap gap-1">
        {warningsOf(dose).map((label) => (
          <Badge key={label} tone="warning">
            {label}
          </Badge>
        ))}
      </p>
    </li>
  );
}

export function DoseList(props: Props) {
  const given = props.chart.doses.filter(({ active }) => active);
  if (given.length === 0) return <p className="card p-4 text-muted">No doses are charted.</p>;
  return (
    <div className="card overflow-hidden">
      <ul aria-label="Doses given" className="divide-y divide-line">
        {given.map((dose) => (
          <DoseRow key={dose.id} {...props} dose={dose} />
        ))}
      </ul>
      <p className="border-t border-line bg-canvas px-4 py-3 font-medium">In all: {totalsOf(given).join('; ')}</p>
    </div>
  );
}
