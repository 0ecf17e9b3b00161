import { useMemo, useState } from 'react';
import { recordOpening } from '#domain/drugbook/movements';
import { readStockList, type StockRow } from '#domain/drugbook/stock-list';
import { type PlannedRow, planOpeningStock } from '#domain/drugbook/stock-list-plan';
import type { ReportedRow } from '#domain/kernel/csv-report';
import { checkCsvSize } from '#domain/kernel/csv-text';
import { formatDay } from '#domain/kernel/dates';
import { inChunks } from '#domain/kernel/grouping';
import { formatMoney } from '#domain/kernel/money';
import { formatQuantity } from '#domain/kernel/quantity';
import { Refusal } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { useClinic, useWorkspace } from '../../../app/context';
import { saveOperations } from '../../../data/outbox';
import { sendSoon } from '../../../data/scheduler';
import { device } from '../../../data/this-device';
import { explain } from '../../../ui/explain';
import { ImportDialog, type ImportFailure, ImportPreview } from '../../../ui/import-dialog';
import { Notice } from '../../../ui/notice';
import { Progress } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import type { Stock } from '../stock';

const SAVED_AT_A_TIME = 200;

const HEADINGS = ['Medicine', 'Batch, expiry', 'Quantity, cost'];

function reported(row: PlannedRow): ReportedRow {
  const { matched, expiry, quantity, unitCostCents: cost } = row;
  const cells = [
    [matched?.name ?? row.medicine],
    [row.batch, expiry && formatDay(expiry)],
    [
      quantity && formatQuantity(quantity, row.unit ?? matched?.unit ?? ''),
      cost !== undefined && `${formatMoney(cost)} each`,
    ],
  ];
  return { ...row, cells: cells.map((lines) => lines.filter(Boolean).join('\n')), already: row.status === 'already' };
}

export default function StockImportDialog({ stock, onClose }: { stock: Stock; onClose: () => void }) {
  const { user } = useWorkspace();
  const clinic = useClinic();
  const [rows, setRows] = useState<StockRow[]>([]);
  const [failure, setFailure] = useState<ImportFailure>();
  const [progress, setProgress] = useState<number>();
  const importing = progress !== undefined;
  const plan = useMemo(
    () =>
      importing
        ? []
        : planOpeningStock(rows, {
            ...stock,
            id: clinic.id,
            batches: stock.medicines.flatMap(({ batches }) => batches),
          }),
    [rows, stock, clinic.id, importing],
  );
  const intents = plan.flatMap(({ intent }) => (intent ? { ...intent, command: recordOpening } : []));
  const problems = plan.filter(({ status }) => status === 'problem').length;

  async function read(file: File | undefined): Promise<void> {
    setRows([]);
    setFailure(undefined);
    if (!file) return;
    try {
      checkCsvSize(file.size);
      setRows(readStockList(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      setFailure({
        title: `Nothing was imported from ${file.name}`,
        cause: error instanceof Refusal ? error.message : 'The file could not be opened.',
      });
    }
  }

  async function save(): Promise<void> {
    let saved = 0;
    try {
      for (const chunk of inChunks(intents, SAVED_AT_A_TIME)) {
        setProgress((100 * saved) / intents.length);
        await saveOperations(device, { user, clinicId: clinic.id }, chunk);
        saved += chunk.length;
      }
      announce({ tone: 'success', title: 'Saved', detail: `${countOf(saved, 'opening balance')} imported` });
      onClose();
    } catch (error) {
      setFailure({
        title: `The import stopped after ${countOf(saved, 'row')}. It is safe to run it again.`,
        cause: explain(error),
      });
    }
    setProgress(undefined);
    sendSoon();
  }

  return (
    <ImportDialog
      title="Import opening stock"
      subtitle={clinic.name}
      help="Use a CSV file with a row for each batch, and columns for the medicine, batch, expiry and quantity. Unit cost is optional."
      template="opening-stock"
      fileLabel="Stock list"
      failure={failure}
      busy={importing}
      ready={intents.length}
      skipped={problems}
      onFile={(file) => void read(file)}
      onImport={() => void save()}
      onClose={onClose}
    >
      {importing && <Progress label="Importing" percentage={progress} />}
      {problems > 0 && (
        <Notice alert tone="warning" title={`${countOf(problems, 'row')} cannot be imported`}>
          You can import the rest now, then fix the file and import it again. No batch is counted twice.
        </Notice>
      )}
      {plan.length > 0 && problems + intents.length === 0 && (
        <Notice alert>Every batch in this file is already in the register, so there is nothing to import.</Notice>
      )}
      {plan.length > 0 && (
        <ImportPreview headings={HEADINGS} rows={plan.map(reported)} alreadyLabel="Already in the register" />
      )}
    </ImportDialog>
  );
}
