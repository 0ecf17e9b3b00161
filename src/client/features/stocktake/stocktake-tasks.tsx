import { ClipboardCheck, ClipboardList } from 'lucide-react';
import { dayIn, daysBetween, formatDay } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { STAGE_LABELS } from '#domain/stocktake/sheet';
import { useClinic, usePathTo } from '../../app/context';
import { Task } from '../../ui/task';
import type { Stock } from '../drugbook/public';
import { useStocktakes } from './read-stocktakes';

const DUE_AFTER_DAYS = 31;

export function StocktakeTasks({ stock }: { stock: Stock }) {
  const { timeZone } = useClinic();
  const pathTo = usePathTo();
  const all = useStocktakes(stock);
  if (!all) return null;
  const whole = all.find(({ medicineId, stage }) => !medicineId && stage !== 'cancelled');
  const lastDay = whole && dayIn(whole.startedAt, timeZone);
  const stale = !lastDay || (!whole.isOpen && daysBetween(lastDay, stock.today) > DUE_AFTER_DAYS);
  return (
    <>
      {all.map(({ id, stage, scope, batches, counted, variances, awaitsApproval }) => {
        const to = pathTo('stocktake', { stocktakeId: id });
        if (stage === 'counting') {
          return (
            <Task key={id} icon={ClipboardList} tone="warning" title="Stock to count" to={to}>
              {scope}: {counted} of {countOf(batches, 'batch', 'batches')} counted
            </Task>
          );
        }
        return (
          awaitsApproval && (
            <Task key={id} icon={ClipboardCheck} title={`Stocktake: ${STAGE_LABELS[stage].toLowerCase()}`} to={to}>
              {scope}: {countOf(variances.length, 'variance')}
            </Task>
          )
        );
      })}
      {stale && stock.medicines.some(({ batches }) => batches.length > 0) && (
        <Task icon={ClipboardList} title="Time for a stocktake" to={pathTo('stocktakes', { start: 'all' })}>
          {lastDay ? `Everything was last counted on ${formatDay(lastDay)}` : 'Nothing has been counted yet'}
        </Task>
      )}
    </>
  );
}
