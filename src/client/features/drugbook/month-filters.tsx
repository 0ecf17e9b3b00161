import { ChevronLeft, ChevronRight } from 'lucide-react';
import { formatMonth } from '#domain/kernel/dates';
import { distinct } from '#domain/kernel/grouping';
import { addMonths } from '#domain/kernel/periods';
import { Button, ButtonLink } from '../../ui/button';
import { SelectFilter } from '../../ui/list-controls';
import { useUrlState } from '../../ui/url-state';
import { asOptions, medicineIn, type Stock } from './stock';

/** The month and medicine that the address asks for. */
export function useMonthFilters(stock: Stock) {
  const url = useUrlState();
  const month = /^20\d\d-(0[1-9]|1[0-2])$/.exec(url.get('month') ?? '')?.[0] ?? stock.today.slice(0, 7);
  return { month, medicine: medicineIn(stock, url.get('medicine')) };
}

export function MonthFilters({ stock, firstDay }: { stock: Stock; firstDay?: string | null }) {
  const { linkWith } = useUrlState();
  const { month, medicine } = useMonthFilters(stock);
  const current = stock.today.slice(0, 7);
  const months = [month];
  for (let one = current; one >= (firstDay?.slice(0, 7) ?? addMonths(current, -3)); one = addMonths(one, -1))
    months.push(one);
  const monthOptions = distinct([current, ...months])
    .toSorted((a, b) => b.localeCompare(a))
    .map((value) => ({ value, label: formatMonth(value) }));
  const known = stock.medicines.filter((one) => one.register ?? one === medicine);
  const step = (by: number) => linkWith({ month: addMonths(month, by), page: undefined });
  return (
    <div className="flex flex-wrap items-end gap-3 print:hidden">
      <SelectFilter
        name="medicine"
        label="Medicine"
        value={medicine?.id ?? ''}
        options={[{ value: '', label: 'All medicines' }, ...asOptions(known)]}
      />
      <SelectFilter name="month" label="Month" value={month} options={monthOptions} />
      <div className="flex gap-2">
        <ButtonLink to={step(-1)} icon={ChevronLeft} aria-label="Previous month" />
        {month < current ? (
          <ButtonLink to={step(1)} icon={ChevronRight} aria-label="Next month" />
        ) : (
          <Button disabled icon={ChevronRight} aria-label="Next month" />
        )}
      </div>
    </div>
  );
}
