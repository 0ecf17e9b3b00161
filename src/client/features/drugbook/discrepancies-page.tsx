import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { ARTICLE_PATH, isUnsettled } from '#domain/drugbook/discrepancy';
import { type Discrepancy, type DiscrepancyStep, discrepancySteps } from '#domain/drugbook/records';
import { formatInstant } from '#domain/kernel/dates';
import { formatQuantity, isNegative } from '#domain/kernel/quantity';
import { sentence } from '#domain/kernel/text';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { readRows } from '../../data/local-reads';
import { useOffline } from '../../data/scheduler';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { PAGE_SIZE, Pagination, Tabs } from '../../ui/list-controls';
import { Badge, Notice, type Tone } from '../../ui/notice';
import { Empty } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { DiscrepancyForm } from './forms/discrepancy-form';
import { medicineIn, type Stock } from './stock';
import { stockScreen } from './stock-screen';

const KINDS: Record<Discrepancy['kind'], string> = {
  overdraw: 'overdrawn by',
  loss: 'loss of',
  'short-transfer': 'transfer short by',
  'late-entry': 'an entry from before the last count changed it by',
};

const STATUSES: Record<Discrepancy['status'], { label: string; tone: Tone }> = {
  open: { label: 'Open', tone: 'danger' },
  investigating: { label: 'Investigating', tone: 'warning' },
  resolved: { label: 'Resolved', tone: 'success' },
  reported: { label: 'Reported', tone: 'neutral' },
};

function Case({ stock, discrepancy, steps }: { stock: Stock; discrepancy: Discrepancy; steps: DiscrepancyStep[] }) {
  const { timeZone } = useClinic();
  const pathTo = usePathTo();
  const manages = useCan()('drugbook.manage');
  const offline = useOffline();
  const [reviewing, setReviewing] = useState(false);
  const medicine = medicineIn(stock, discrepancy.medicineId);
  if (!medicine) return null;
  const amount = (quantity: string) => formatQuantity(quantity, medicine.unit);
  const balance = medicine.batches.find(({ id }) => id === discrepancy.stockBatchId)?.balance ?? '0';
  const { label, tone } = STATUSES[discrepancy.status];
  const unsettled = isUnsettled(discrepancy);
  return (
    <li className="card space-y-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h2 className="text-lg font-semibold">
            {medicine.name}: {KINDS[discrepancy.kind]} {amount(discrepancy.quantity)}
          </h2>
          <p className="text-muted">
            {discrepancy.batch && `Batch ${discrepancy.batch} · `}Opened {formatInstant(discrepancy.openedAt, timeZone)}
          </p>
        </div>
        <Badge tone={tone}>{label}</Badge>
      </div>
      {unsettled && (
        <p>
          The register now shows {amount(balance)} of this batch.
          {discrepancy.kind === 'overdraw' && !isNegative(balance) && ' A later entry has made up the shortfall.'}
        </p>
      )}
      {steps.map((step) => (
        <p key={step.id} className="border-l-2 border-line pl-3">
          {sentence(step.note)} {step.adjustment && `Adjusted by ${amount(step.adjustment)}.`}
          <span className="block text-muted">
            {STATUSES[step.status].label} · {step.authorName} · {formatInstant(step.at, timeZone)}
          </span>
        </p>
      ))}
      <div className="flex flex-wrap gap-2">
        {unsettled && manages && (
          <Button look="primary" disabled={offline} onClick={() => setReviewing(true)}>
            Review
          </Button>
        )}
        <ButtonLink to={pathTo('drugbook-entries', { medicine: medicine.id })}>See the entries</ButtonLink>
      </div>
      {reviewing && (
        <DiscrepancyForm
          stock={stock}
          discrepancy={discrepancy}
          medicine={medicine}
          onClose={() => setReviewing(false)}
        />
      )}
    </li>
  );
}

const TABS = [
  { value: 'open', label: 'To look into' },
  { value: 'closed', label: 'Closed' },
];

function DiscrepanciesPage({ stock }: { stock: Stock }) {
  const clinicId = useClinic().id;
  const url = useUrlState();
  const manages = useCan()('drugbook.manage');
  const offline = useOffline();
  const steps = useLocal((tables) => readRows(tables, discrepancySteps, ['clinicId', clinicId]), [clinicId]) ?? [];
  const open = url.get('show') !== 'closed';
  const shown = stock.discrepancies
    .filter((one) => isUnsettled(one) === open)
    .toSorted((a, b) => b.openedAt.localeCompare(a.openedAt));
  const stepsOf = ({ id }: Discrepancy) =>
    steps.filter(({ discrepancyId }) => discrepancyId === id).toSorted((a, b) => a.at.localeCompare(b.at));
  return (
    <Page
      subtitle="Where the register and the shelf may disagree."
      actions={<ButtonLink to={ARTICLE_PATH}>What to do</ButtonLink>}
    >
      <Tabs name="show" label="Status" value={open ? 'open' : 'closed'} options={TABS} />
      {open && shown.length > 0 && (!manages || offline) && (
        <Notice>
          {manages
            ? 'Reviewing a discrepancy needs the network, so that the balance is current.'
            : 'A clinic manager reviews these. You can add a missing entry or correct a wrong one.'}
        </Notice>
      )}
      {shown.length === 0 && (
        <Empty icon={CircleCheck} title={open ? 'Nothing to look into' : 'None has been closed yet'}>
          A discrepancy opens when a batch goes below zero, a loss is reported, a transfer arrives short, or an entry
          arrives from before a count.
        </Empty>
      )}
      <ul className="space-y-3 empty:hidden">
        {shown.slice((url.page - 1) * PAGE_SIZE, url.page * PAGE_SIZE).map((discrepancy) => (
          <Case key={discrepancy.id} stock={stock} discrepancy={discrepancy} steps={stepsOf(discrepancy)} />
        ))}
      </ul>
      <Pagination total={shown.length} />
    </Page>
  );
}

export default stockScreen(DiscrepanciesPage);
