import { CalendarX, Printer } from 'lucide-react';
import { LINE_LABELS, marksOf, particularsOf, warningsOf, witnessText } from '#domain/drugbook/line-text';
import { LINES_KEPT_DAYS, registers } from '#domain/drugbook/records';
import { formatDay, formatInstant, formatMonth, instantAt } from '#domain/kernel/dates';
import { periodOfMonth } from '#domain/kernel/periods';
import { formatNumber, formatQuantity, formatSigned } from '#domain/kernel/quantity';
import { countOf } from '#domain/kernel/text';
import type { ClinicFacts } from '#domain/sync/command';
import { useClinic, useWorkspace } from '../../app/context';
import { Page } from '../../app/page';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';
import { readNow, useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Tick } from '../../ui/fields';
import { TableCard } from '../../ui/list-controls';
import { Empty, Loading, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { MonthFilters, useMonthFilters } from './month-filters';
import { holdsMonth, linkLines, readRegister, type ShownLine } from './read-lines';
import type { Stock, StockedMedicine } from './stock';
import { stockScreen } from './stock-screen';

async function readPrintout(tables: Tables, clinic: ClinicFacts, month: string, medicineId: string | undefined) {
  const period = periodOfMonth(month, clinic.timeZone);
  const sections = [];
  for (const register of await readRows(tables, registers, ['clinicId', clinic.id])) {
    if (medicineId && register.medicineId !== medicineId) continue;
    const { lines, opening, closing } = await readRegister(tables, register, period);
    if (lines.length > 0 || opening !== '0')
      sections.push({ medicineId: register.medicineId, opening, closing, lines: await linkLines(tables, lines) });
  }
  return { sections, pulled: await tables.get('pulled'), now: await readNow(tables) };
}

function PrintedLine({ line, masked }: { line: ShownLine; masked: boolean }) {
  const { timeZone } = useClinic();
  const witness = witnessText(line);
  const marks = [...(line.pending ? ['Not synced'] : []), ...warningsOf(line), ...marksOf(line)];
  return (
    <tr className="*:py-1.5!">
      <td>{line.pending ? '–' : line.number}</td>
      <td>{formatInstant(line.occurredAt, timeZone)}</td>
      <td>{LINE_LABELS[line.type]}</td>
      <td>
        {line.batch} {line.expiry && <span className="block text-muted">{formatDay(line.expiry)}</span>}
      </td>
      <td className="text-right">{formatSigned(line.quantity)}</td>
      <td className="text-right">{formatNumber(line.balance)}</td>
      <td>
        {particularsOf(line, { masked }).join(' · ')} <strong className="font-semibold">{marks.join(' · ')}</strong>
      </td>
      <td>
        {line.operatorName} {witness && <span className="block">Witness {witness}</span>}
      </td>
    </tr>
  );
}

function PrintedRegister({
  medicine,
  masked,
  ...register
}: {
  medicine: StockedMedicine;
  masked: boolean;
  opening: string;
  closing: string;
  lines: ShownLine[];
}) {
  const { name, ingredient, form, strength, schedule, unit } = medicine;
  const balances = `Brought forward ${formatQuantity(register.opening, unit)}, carried forward ${formatQuantity(register.closing, unit)}.`;
  return (
    <Section title={name} note={`${ingredient} · ${form} · ${strength} · ${schedule}. ${balances}`}>
      {register.lines.length > 0 && (
        <TableCard label={name}>
          <thead>
            <tr>
              <th>Line</th>
              <th>When</th>
              <th>Type</th>
              <th>Batch, expiry</th>
              <th className="text-right">Change ({unit})</th>
              <th className="text-right">Balance</th>
              <th>Particulars</th>
              <th>Operator</th>
            </tr>
          </thead>
          <tbody className="text-sm">
            {register.lines.map((line) => (
              <PrintedLine key={line.id} line={line} masked={masked} />
            ))}
          </tbody>
        </TableCard>
      )}
    </Section>
  );
}

function Printout({ stock, masked }: { stock: Stock; masked: boolean }) {
  const { user } = useWorkspace();
  const clinic = useClinic();
  const { month, medicine } = useMonthFilters(stock);
  const printout = useLocal(
    (tables) => readPrintout(tables, clinic, month, medicine?.id),
    [clinic.id, month, medicine?.id],
  );
  if (!printout) return <Loading />;
  const { sections, pulled, now } = printout;
  const unsynced = sections.flatMap(({ lines }) => lines).filter(({ pending }) => pending).length;
  return (
    <>
      <p className="card p-4">
        This is one device’s copy, printed by {user.firstName} {user.lastName} on {formatInstant(now, clinic.timeZone)}.{' '}
        <strong>
          {pulled
            ? `Last synced ${formatInstant(instantAt(pulled.at), clinic.timeZone)}.`
            : 'It has not finished syncing.'}
        </strong>{' '}
        Entries made on other devices since then are not in it.
        {unsynced > 0 && ` ${countOf(unsynced, 'line has', 'lines have')} not been synced, and may yet change balance.`}
      </p>
      {sections.length === 0 && <Empty icon={CalendarX} title={`No entries or stock in ${formatMonth(month)}`} />}
      {stock.medicines.map((one) => {
        const section = sections.find(({ medicineId }) => medicineId === one.id);
        return section && <PrintedRegister key={one.id} medicine={one} masked={masked} {...section} />;
      })}
    </>
  );
}

function PrintPage({ stock }: { stock: Stock }) {
  const clinic = useClinic();
  const url = useUrlState();
  const { month } = useMonthFilters(stock);
  const masked = url.get('mask') === 'yes';
  const held = holdsMonth(month, stock.today);
  const print = (
    <Button look="primary" icon={Printer} disabled={!held} onClick={() => window.print()}>
      Print
    </Button>
  );
  return (
    <Page
      subtitle={`${clinic.name}, ${clinic.state} · ${formatMonth(month)} · ${clinic.timeZone} time`}
      actions={print}
    >
      <div className="print:hidden">
        <MonthFilters stock={stock} />
        <Tick
          label="Show patients by initials only"
          defaultChecked={masked}
          onChange={(event) => url.set({ mask: event.target.checked ? 'yes' : undefined })}
        />
      </div>
      {held ? (
        <Printout stock={stock} masked={masked} />
      ) : (
        <Empty icon={CalendarX} title={`This device does not hold all of ${formatMonth(month)}`}>
          It keeps the last {LINES_KEPT_DAYS} days. For an earlier month, export a PDF from Entries.
        </Empty>
      )}
    </Page>
  );
}

export default stockScreen(PrintPage);
