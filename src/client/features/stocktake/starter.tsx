import { ClipboardList } from 'lucide-react';
import { useState } from 'react';
import { DAY, formatInstant, shift } from '#domain/kernel/dates';
import { useClinic } from '../../app/context';
import { Button } from '../../ui/button';
import { Empty, Loading } from '../../ui/states';
import { type Stock, useStock } from '../drugbook/public';
import { useStocktakes } from './read-stocktakes';
import { StartForm } from './start-form';

interface Props {
  onStarted: (stocktakeId: string) => void;
}

const RECENT = 7 * DAY;

function Choices({ stock, onStarted }: Props & { stock: Stock }) {
  const { timeZone } = useClinic();
  const [starting, setStarting] = useState(false);
  const all = useStocktakes(stock);
  if (!all) return <Loading />;
  const recent = all.find(
    ({ medicineId, stage, startedAt }) => !medicineId && stage !== 'cancelled' && startedAt > shift(stock.now, -RECENT),
  );
  const action = (
    <div className="flex flex-wrap justify-center gap-2">
      {recent && (
        <Button look="primary" onClick={() => onStarted(recent.id)}>
          Use that stocktake
        </Button>
      )}
      <Button look={recent ? 'secondary' : 'primary'} onClick={() => setStarting(true)}>
        Start a stocktake
      </Button>
    </div>
  );
  return (
    <>
      <Empty icon={ClipboardList} title="Count everything on the shelf" action={action}>
        {recent
          ? `${recent.startedByName} started a stocktake on ${formatInstant(recent.startedAt, timeZone)}.`
          : 'It works with no network, and two tablets can share the count.'}
      </Empty>
      {starting && <StartForm stock={stock} others={all} onStarted={onStarted} onClose={() => setStarting(false)} />}
    </>
  );
}

/** Starts a stocktake of everything, or offers one from the last week. */
export default function Starter({ onStarted }: Props) {
  const stock = useStock();
  return stock ? <Choices stock={stock} onStarted={onStarted} /> : <Loading />;
}
