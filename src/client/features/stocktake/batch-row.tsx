import { useState } from 'react';
import { type Day, formatInstant } from '#domain/kernel/dates';
import { formatChange, formatQuantity } from '#domain/kernel/quantity';
import { explainVariance } from '#domain/stocktake/counting';
import type { StockCount } from '#domain/stocktake/records';
import { differenceOf, dueOf } from '#domain/stocktake/sheet';
import { hasVariance, isReplaceable, totalOf } from '#domain/stocktake/variance';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import type { Shown } from '../../data/local-reads';
import { Button } from '../../ui/button';
import { NoteField } from '../../ui/fields';
import { Badge } from '../../ui/notice';
import { Expiry, type StockedMedicine } from '../drugbook/public';
import type { Sheet } from './read-stocktakes';

function Variance({ count, unit }: { count: StockCount; unit: string }) {
  const difference = differenceOf(count);
  if (!hasVariance(count)) {
    return difference === '0' ? (
      <Badge tone="success">No variance</Badge>
    ) : (
      <Badge>Adjusted {formatChange(difference, unit)}</Badge>
    );
  }
  return (
    <>
      {count.adjusted !== '0' && <Badge>Adjusted {formatChange(count.adjusted, unit)}</Badge>}{' '}
      <Badge tone="danger">Variance {formatChange(count.variance, unit)}</Badge>
    </>
  );
}

function Count({ count, unit, compared }: { count: Shown<StockCount>; unit: string; compared: boolean }) {
  const { timeZone } = useClinic();
  const amount = (quantity: string) => formatQuantity(quantity, unit);
  return (
    <div>
      <p>
        <strong className="text-lg font-semibold">{amount(totalOf(count))}</strong>{' '}
        {compared && <Variance count={count} unit={unit} />} {count.pending && <Badge tone="warning">Not synced</Badge>}
      </p>
      <p className="text-muted">
        {count.opened !== '0' && `${amount(count.sealed)} sealed, ${amount(count.opened)} opened. `}
        {compared && differenceOf(count) !== '0' && `${amount(dueOf(count))} expected. `}
        {count.counterName}, {formatInstant(count.countedAt, timeZone)}
      </p>
      {compared && count.reason && <p>{count.reason}</p>}
    </div>
  );
}

interface Props {
  row: Sheet['medicines'][number]['rows'][number];
  medicine: StockedMedicine;
  sheet: Sheet;
  today: Day;
  onCount: () => void;
}

export function BatchRow({ row: { batch, counts, needsRecount }, medicine, sheet, today, onCount }: Props) {
  const [explaining, setExplaining] = useState(false);
  const name = `${medicine.name}, ${batch.batch ? `batch ${batch.batch}` : 'no batch'}`;
  const varying = sheet.compared && !needsRecount ? counts.find(hasVariance) : undefined;
  const verb = counts.length > 0 ? 'Recount' : 'Count';
  return (
    <li className="grid items-center gap-x-4 gap-y-2 border-t border-line px-4 py-3 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)_8.5rem]">
      <p>
        <span className="block font-medium">{batch.batch ?? 'No batch'}</span> <Expiry batch={batch} today={today} />
      </p>
      <div className="space-y-2">
        {needsRecount && <Badge tone="danger">These counts disagree. Count it again</Badge>}
        {counts.map((count) => (
          <Count key={count.id} count={count} unit={medicine.unit} compared={sheet.compared && !needsRecount} />
        ))}
        {counts.length === 0 && (
          <p className="text-muted">
            Not counted{sheet.compared && `. The register has ${formatQuantity(batch.balance, medicine.unit)}`}
          </p>
        )}
      </div>
      <div className="flex gap-2 *:flex-1 md:flex-col">
        {(sheet.isOpen || counts.some((count) => sheet.awaitsApproval && isReplaceable(sheet, count))) && (
          <Button
            look={verb === 'Count' || needsRecount ? 'primary' : 'secondary'}
            aria-label={`${verb} ${name}`}
            onClick={onCount}
          >
            {verb}
          </Button>
        )}
        {varying && (
          <Button aria-label={`Reason for ${name}`} onClick={() => setExplaining(true)}>
            Reason
          </Button>
        )}
      </div>
      {explaining && varying && (
        <OperationDialog
          title="Give a reason"
          subtitle={`${name}: ${formatChange(varying.variance, medicine.unit)}`}
          submitLabel="Save reason"
          command={explainVariance}
          draft={`variance/${varying.id}`}
          defaults={{ reason: varying.reason ?? '' }}
          toPayload={({ reason }) => ({ countId: varying.id, reason })}
          onClose={() => setExplaining(false)}
        >
          <NoteField
            name="reason"
            label="Reason"
            hint="If an entry is missing, add it under the time it happened, and the variance goes."
          />
        </OperationDialog>
      )}
    </li>
  );
}
