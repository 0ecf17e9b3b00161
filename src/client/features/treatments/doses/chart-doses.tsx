import { Plus } from 'lucide-react';
import { useState } from 'react';
import { formatQuantity } from '#domain/kernel/quantity';
import { siteText } from '#domain/treatments/chart';
import type { Chart } from '#domain/treatments/contracts';
import { sameBatchAndDay } from '#domain/treatments/entries';
import type { Dose } from '#domain/treatments/records';
import { usePathTo } from '../../../app/context';
import { Button, ButtonLink } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/states';
import { withBatch } from '../../drugbook/public';
import type { Formulary } from '../../formulary/public';
import { AmendDialog, WithdrawDialog } from './amend-dialog';
import { type Charting, DoseDialog } from './dose-dialog';
import { DoseList } from './dose-list';
import { plannedText, stillPlanned } from './plan';
import { SiteMap, type Spot } from './site-map';

function UnchartedEntries({ chart, context }: Charting) {
  const entries = usePathTo()('drugbook-entries');
  return context.entries.map((line) => {
    const doubled = chart.doses.some(
      (dose) => dose.active && !dose.linked && sameBatchAndDay(line, dose, chart.timeZone),
    );
    return (
      <Notice
        key={line.id}
        tone="warning"
        title={`The drugbook has ${formatQuantity(line.left, line.unit)} of ${withBatch(line.medicineName, line.batch)} that is not on this chart`}
        actions={doubled && <ButtonLink to={entries}>Open entries</ButtonLink>}
      >
        {line.operatorName} entered it for this patient. Choose its site and link it, so that it counts once.
        {doubled && ' If it is a dose that the chart already has, reverse the drugbook entry instead.'}
      </Notice>
    );
  });
}

type Open = { change: 'add'; spot?: Spot } | { change: 'amend' | 'withdraw'; dose: Dose };

/** `charting` is given to someone who may change this chart's doses. */
export function ChartDoses({
  chart,
  formulary,
  charting,
}: {
  chart: Chart;
  formulary: Formulary;
  charting?: Charting;
}) {
  const [open, setOpen] = useState<Open>();
  const onClose = () => setOpen(undefined);
  const isOpen = chart.status === 'open';
  const add = (spot?: Spot) => setOpen({ change: 'add', spot });
  const planned = charting && isOpen ? stillPlanned(chart) : [];
  const fromList = (
    <Button icon={Plus} onClick={() => add()}>
      {isOpen ? 'Choose from a list' : 'Add a missed dose'}
    </Button>
  );
  return (
    <Section
      title="Doses"
      note={charting && isOpen && 'Tap a site as you give its dose.'}
      actions={charting && fromList}
    >
      {charting && <UnchartedEntries {...charting} />}
      <div
        className={`grid items-start gap-4 ${isOpen ? 'md:grid-cols-[28.75rem_minmax(0,1fr)]' : 'md:grid-cols-[24rem_minmax(0,1fr)]'}`}
      >
        <SiteMap chart={chart} areas={formulary.areas} onPick={charting && isOpen ? add : undefined} />
        <div className="min-w-0 space-y-3">
          <DoseList chart={chart} onChange={charting && ((change, dose) => setOpen({ change, dose }))} />
          <ul aria-label="Planned and not yet given" className="space-y-2">
            {planned.map((item) => (
              <li key={item.id}>
                <button
                  type="button"
                  className="min-h-12 w-full rounded-xl border-2 border-dashed border-edge px-4 py-2 text-left hover:bg-wash"
                  onClick={() => add(item.areaId ? { areaId: item.areaId, side: item.side } : undefined)}
                >
                  <span className="block font-semibold">{siteText(item)}</span> Planned: {plannedText(item)}
                </button>
              </li>
            ))}
          </ul>
        </div>
      </div>
      {charting && open?.change === 'add' && <DoseDialog {...charting} spot={open.spot} onClose={onClose} />}
      {charting && open?.change === 'amend' && <AmendDialog {...charting} dose={open.dose} onClose={onClose} />}
      {charting && open?.change === 'withdraw' && <WithdrawDialog {...charting} dose={open.dose} onClose={onClose} />}
    </Section>
  );
}
