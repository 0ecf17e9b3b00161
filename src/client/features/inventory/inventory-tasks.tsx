import { CalendarClock, PackageCheck, PackageMinus } from 'lucide-react';
import { countOf } from '#domain/kernel/text';
import { useCan, usePathTo } from '../../app/context';
import { Task } from '../../ui/task';
import type { Stock } from '../drugbook/public';
import { useInventory } from './use-inventory';

const namesOf = (named: { name: string }[]) => [...new Set(named.map(({ name }) => name))].join(', ');

export default function InventoryTasks({ stock }: { stock: Stock }) {
  const inventory = useInventory(stock);
  const can = useCan();
  const pathTo = usePathTo();
  if (!inventory) return null;
  const { toRequest, expiring, requests } = inventory;
  const pending = requests.filter(({ status }) => status === 'pending');
  const hasExpired = expiring.some(({ item }) => item.concerns.includes('expired'));
  return (
    <>
      {toRequest.length > 0 && (
        <Task
          icon={PackageMinus}
          tone="warning"
          title={`${countOf(toRequest.length, 'medicine is', 'medicines are')} low`}
          to={pathTo('inventory')}
        >
          {namesOf(toRequest)}
        </Task>
      )}
      {expiring.length > 0 && (
        <Task
          icon={CalendarClock}
          tone={hasExpired ? 'danger' : 'warning'}
          title={`${countOf(expiring.length, 'batch', 'batches')} ${hasExpired ? 'expired or expiring' : 'expiring soon'}`}
          to={pathTo('inventory', { view: 'expiring' })}
        >
          {namesOf(expiring.map(({ item }) => item))}
        </Task>
      )}
      {pending.length > 0 && can('drugbook.manage') && (
        <Task
          icon={PackageCheck}
          title={`${countOf(pending.length, 'request')} for stock to decide`}
          to={pathTo('inventory', { view: 'requests' })}
        >
          From {namesOf(pending.map(({ requestedByName }) => ({ name: requestedByName })))}
        </Task>
      )}
    </>
  );
}
