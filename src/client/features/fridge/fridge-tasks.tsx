import { ShieldAlert, Thermometer } from 'lucide-react';
import { READINGS_A_DAY } from '#domain/fridge/log-days';
import { formatDegrees } from '#domain/fridge/temperature';
import { wallTime } from '#domain/kernel/dates';
import { distinct } from '#domain/kernel/grouping';
import { countOf } from '#domain/kernel/text';
import { useClinic, usePathTo } from '../../app/context';
import { Task } from '../../ui/task';
import type { Stock } from '../drugbook/public';
import { type LoggedFridge, useLog } from './read-log';

function ReadingTask({ fridge: { id, name, days } }: { fridge: LoggedFridge }) {
  const { timeZone } = useClinic();
  const pathTo = usePathTo();
  const { readings = [], missing = 0 } = days.at(-1) ?? {};
  const latest = readings.at(-1);
  const last = latest && `${formatDegrees(latest.currentTenths)} at ${wallTime(latest.takenAt, timeZone).slice(11)}`;
  if (missing === 0) {
    return (
      <Task
        icon={Thermometer}
        tone={last ? 'success' : 'neutral'}
        title={`${name}: no reading due`}
        to={pathTo('fridge', { fridge: id })}
      >
        {last ?? 'It is not logged on this day of the week'}
      </Task>
    );
  }
  return (
    <Task
      icon={Thermometer}
      tone={last ? 'neutral' : 'warning'}
      title={`${name}: log a reading`}
      to={pathTo('fridge', { fridge: id, open: 'reading' })}
    >
      {readings.length} of {READINGS_A_DAY} taken today{last && `. ${last}`}
    </Task>
  );
}

export function FridgeTasks({ stock }: { stock: Stock }) {
  const pathTo = usePathTo();
  const log = useLog(stock.today, 1);
  if (!log) return null;
  const held = distinct(log.quarantines.filter(({ clearedAt }) => !clearedAt).map(({ stockBatchId }) => stockBatchId));
  return (
    <>
      {held.length > 0 && (
        <Task
          icon={ShieldAlert}
          tone="danger"
          title={`${countOf(held.length, 'batch is', 'batches are')} in quarantine`}
          to={pathTo('fridge')}
        >
          Do not use until cleared
        </Task>
      )}
      {log.fridges.length === 0 && (
        <Task icon={Thermometer} title="Add your fridge" to={pathTo('fridge', { open: 'new' })}>
          Then log its temperature twice each open day
        </Task>
      )}
      {log.fridges.map((fridge) => fridge.active && <ReadingTask key={fridge.id} fridge={fridge} />)}
    </>
  );
}
