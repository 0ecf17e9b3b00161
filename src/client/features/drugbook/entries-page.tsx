import { CalendarX, Download, Printer } from 'lucide-react';
import { useState } from 'react';
import { getFirstEntryDate, listEntries } from '#domain/drugbook/entry-contracts';
import { LINES_KEPT_DAYS, registerId, registers } from '#domain/drugbook/records';
import { formatMonth } from '#domain/kernel/dates';
import { periodOfMonth } from '#domain/kernel/periods';
import { formatQuantity } from '#domain/kernel/quantity';
import { countOf } from '#domain/kernel/text';
import type { ClinicFacts } from '#domain/sync/command';
import { useClinic, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import type { Tables } from '../../data/device-database';
import { readRow } from '../../data/local-reads';
import { useApi, useReadAgainOn } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { PAGE_SIZE, Pagination } from '../../ui/list-controls';
import { OnlineResult } from '../../ui/online-result';
import { Empty, Loading } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { IncorrectBalanceBanner } from './attention';
import { EntryDialogs, useEntryDialogs } from './entry-dialogs';
import { ExportDialog } from './export-dialog';
import { LinesTable } from './lines-table';
import { MonthFilters, useMonthFilters } from './month-filters';
import { countLines, holdsMonth, linkLines, readLatestLines, readRegister, type ShownLine } from './read-lines';
import type { Stock } from './stock';
import { stockScreen } from './stock-screen';

interface MonthPage {
  items: ShownLine[];
  total: number;
  opening: string | null;
  closing: string | null;
}

async function readMonth(
  tables: Tables,
  clinic: ClinicFacts,
  month: string,
  medicineId: string | undefined,
  page: number,
): Promise<MonthPage> {
  const period = periodOfMonth(month, clinic.timeZone);
  const offset = (page - 1) * PAGE_SIZE;
  if (!medicineId) {
    const items = await readLatestLines(tables, clinic.id, offset, PAGE_SIZE, period);
    return { items, total: await countLines(tables, clinic.id, period), opening: null, closing: null };
  }
  const register = await readRow(tables, registers, registerId(clinic.id, medicineId));
  if (!register) return { items: [], total: 0, opening: '0', closing: '0' };
  const { lines, opening, closing } = await readRegister(tables, register, period);
  return {
    items: await linkLines(tables, lines.toReversed().slice(offset, offset + PAGE_SIZE)),
    total: lines.length,
    opening,
    closing,
  };
}

function Month({ stock, items, total, opening, closing }: MonthPage & { stock: Stock }) {
  const { month, medicine } = useMonthFilters(stock);
  const { correct } = useEntryDialogs();
  const figure = (label: string, value: string) => (
    <div>
      <dt className="text-muted">{label}</dt>
      <dd className="text-xl font-semibold">{value}</dd>
    </div>
  );
  return (
    <>
      {medicine && opening !== null && closing !== null && (
        <dl className="card flex flex-wrap gap-x-12 gap-y-2 p-4">
          {figure('Brought forward', formatQuantity(opening, medicine.unit))}
          {figure('In the month', countOf(total, 'entry', 'entries'))}
          {figure('Carried forward', formatQuantity(closing, medicine.unit))}
        </dl>
      )}
      {total === 0 ? (
        <Empty icon={CalendarX} title={`No entries in ${formatMonth(month)}`}>
          Choose another month or medicine, or record an entry from the drugbook.
        </Empty>
      ) : (
        <LinesTable label="Entries" lines={items} onCorrect={correct} />
      )}
      <Pagination total={total} />
      <EntryDialogs stock={stock} lines={items} />
    </>
  );
}

function RecentMonth({ stock }: { stock: Stock }) {
  const clinic = useClinic();
  const { page } = useUrlState();
  const { month, medicine } = useMonthFilters(stock);
  const found = useLocal(
    (tables) => readMonth(tables, clinic, month, medicine?.id, page),
    [clinic.id, month, medicine?.id, page],
  );
  return found ? <Month stock={stock} {...found} /> : <Loading />;
}

function OlderMonth({ stock }: { stock: Stock }) {
  const { month, medicine } = useMonthFilters(stock);
  const asked = {
    clinicId: useClinic().id,
    productId: medicine?.id,
    year: month.slice(0, 4),
    month: month.slice(5),
    page: useUrlState().page,
  };
  const query = useApi(listEntries, { ...asked, sort: medicine ? 'number' : 'occurredAt' });
  // A correction or a late entry lands in its own month, so this one is read again whenever a register has grown.
  const syncedLines = stock.medicines.map(({ register }) => (register?.pending ? '' : register?.lineCount)).join();
  useReadAgainOn(listEntries, syncedLines);
  return (
    <>
      <p className="text-muted">
        This device keeps the last {LINES_KEPT_DAYS} days. Earlier months come from the server, without any unsent work.
      </p>
      <OnlineResult query={query}>{(found) => <Month stock={stock} {...found} />}</OnlineResult>
    </>
  );
}

function EntriesPage({ stock }: { stock: Stock }) {
  const { month, medicine } = useMonthFilters(stock);
  const pathTo = usePathTo();
  const firstDay = useApi(getFirstEntryDate, { clinicId: useClinic().id }).data?.date;
  const [exporting, setExporting] = useState(false);
  const recent = holdsMonth(month, stock.today);
  const actions = (
    <>
      {recent && (
        <ButtonLink icon={Printer} to={pathTo('drugbook-print', { month, medicine: medicine?.id })}>
          Print view
        </ButtonLink>
      )}
      <Button icon={Download} onClick={() => setExporting(true)}>
        Export
      </Button>
    </>
  );
  return (
    <Page actions={actions}>
      <IncorrectBalanceBanner stock={stock} />
      <MonthFilters stock={stock} firstDay={firstDay} />
      {recent ? <RecentMonth stock={stock} /> : <OlderMonth stock={stock} />}
      {exporting && <ExportDialog stock={stock} onClose={() => setExporting(false)} />}
    </Page>
  );
}

export default stockScreen(EntriesPage);
