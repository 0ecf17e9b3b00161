import { useId, useMemo, useState } from 'react';
import { recordOpening } from '#domain/drugbook/movements';
import { readStockList, type StockRow } from '#domain/drugbook/stock-list';
import { planOpeningStock } from '#domain/drugbook/stock-list-plan';
import { checkCsvSize } from '#domain/kernel/csv-text';
import { inChunks } from '#domain/kernel/grouping';
import { Refusal } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { useClinic, useWorkspace } from '../../../app/context';
import { saveOperations } from '../../../data/outbox';
import { sendSoon } from '../../../data/scheduler';
import { device } from '../../../data/this-device';
import { Button } from '../../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../../ui/dialog';
import { explain } from '../../../ui/form-errors';
import { Notice } from '../../../ui/notice';
import { Progress } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import type { Stock } from '../stock';
import { ImportPreview } from './import-preview';

const SAVED_AT_A_TIME = 200;

export default function ImportDialog({ stock, onClose }: { stock: Stock; onClose: () => void }) {
  const { user } = useWorkspace();
  const clinic = useClinic();
  const inputId = useId();
  const [rows, setRows] = useState<StockRow[]>([]);
  const [failure, setFailure] = useState<{ title: string; cause: string }>();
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
    <Dialog wide title="Import opening stock" subtitle={clinic.name} onClose={onClose}>
      <DialogBody>
        <p>
          Use a CSV file with a row for each batch, and columns for the medicine, batch, expiry and quantity. Unit cost
          is optional.{' '}
          <a href="/templates/opening-stock.csv" download className="link">
            Download a template
          </a>
        </p>
        <div className="space-y-1.5">
          <label htmlFor={inputId} className="block font-medium">
            Stock list
          </label>
          <input
            id={inputId}
            type="file"
            disabled={importing}
            className="w-full file:mr-3 file:min-h-12 file:cursor-pointer file:rounded-lg file:border file:border-line file:px-3.5 file:font-medium"
            onChange={(event) => void read(event.target.files?.[0])}
          />
        </div>
        {failure && (
          <Notice alert tone="danger" title={failure.title}>
            {failure.cause}
          </Notice>
        )}
        {importing && <Progress label="Importing" percentage={progress} />}
        {problems > 0 && (
          <Notice alert tone="warning" title={`${countOf(problems, 'row')} cannot be imported`}>
            You can import the rest now, then fix the file and import it again. No batch is counted twice.
          </Notice>
        )}
        {plan.length > 0 && problems + intents.length === 0 && (
          <Notice alert>Every batch in this file is already in the register, so there is nothing to import.</Notice>
        )}
        {plan.length > 0 && <ImportPreview rows={plan} />}
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={intents.length === 0} onClick={() => void save()}>
          {intents.length > 0
            ? `Import ${countOf(intents.length, 'row')}${problems > 0 ? `, skip ${problems}` : ''}`
            : 'Import'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
