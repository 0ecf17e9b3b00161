import { useRef, useState } from 'react';
import type * as z from 'zod';
import type { ImportResult, importResult } from '#domain/kernel/csv-report';
import { checkCsvSize } from '#domain/kernel/csv-text';
import { MINUTE } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { call, type JsonContract } from '../data/api-client';
import { syncNow } from '../data/scheduler';
import { asActiveUser } from '../data/session';
import { device } from '../data/this-device';
import { readAgain } from '../data/use-api';
import { explain } from '../ui/explain';
import { ImportDialog, type ImportFailure, ImportPreview } from '../ui/import-dialog';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/states';
import { announce } from '../ui/toasts';

function Findings({
  rowsStandAlone,
  result: { bad, ready, already, headings, rows },
}: {
  rowsStandAlone: boolean;
  result: ImportResult;
}) {
  const unlisted = bad + ready + already - rows.length;
  return (
    <>
      {bad > 0 && (
        <Notice alert tone="warning" title={`${countOf(bad, 'row')} cannot be imported`}>
          {rowsStandAlone
            ? 'You can import the rest now, then fix the file and import it again. Nothing is added twice.'
            : 'Several rows can make one record, so none is imported until all are right. Fix the file and choose it again.'}
        </Notice>
      )}
      {bad + ready === 0 && (
        <Notice alert>Everything in this file is already here, so there is nothing to import.</Notice>
      )}
      <ImportPreview headings={headings} rows={rows} alreadyLabel="Already here" />
      {unlisted > 0 && <p className="text-muted">{countOf(unlisted, 'more row is', 'more rows are')} not listed.</p>}
    </>
  );
}

interface ServerImportProps {
  contract: JsonContract<z.ZodObject, typeof importResult>;
  input?: Record<string, string>;
  noun: string;
  subtitle: string;
  help: string;
  template: string;
  /** The good rows may be imported without the bad. */
  rowsStandAlone: boolean;
  onClose: () => void;
}

/** Has the server check a CSV file, shows what it found, and then has it import the file. */
export function ServerImportDialog({ contract, input, noun, rowsStandAlone, onClose, ...words }: ServerImportProps) {
  // A copy, so that what is imported is what was previewed even if the file is saved again meanwhile.
  const chosen = useRef<Blob>(undefined);
  const [result, setResult] = useState<ImportResult>();
  const [failure, setFailure] = useState<ImportFailure>();
  const [doing, setDoing] = useState<string>();

  function send(file: Blob, dryRun: 'true' | 'false') {
    return asActiveUser(device, (bearer) =>
      call(
        device.transport,
        contract,
        { ...input, dryRun, skipBadRows: 'true' },
        { bearer, files: [file], timeout: 30 * MINUTE },
      ),
    );
  }

  async function attempt(what: string, whenFailed: string, work: () => Promise<void>): Promise<void> {
    setFailure(undefined);
    setDoing(what);
    await work().catch((error: unknown) => setFailure({ title: whenFailed, cause: explain(error) }));
    setDoing(undefined);
  }

  function preview(file: File | undefined): void {
    setResult(undefined);
    if (!file) return;
    void attempt('Checking the file', `Nothing was imported from ${file.name}`, async () => {
      checkCsvSize(file.size);
      chosen.current = new Blob([await file.arrayBuffer()]);
      setResult(await send(chosen.current, 'true'));
    });
  }

  const save = () =>
    attempt(
      'Importing. A long list takes a few minutes.',
      'The import may not have finished. It is safe to run it again.',
      async () => {
        const done = chosen.current && (await send(chosen.current, 'false'));
        syncNow();
        void readAgain();
        if (!done?.imported) return setResult(done);
        announce({ tone: 'success', title: 'Imported', detail: `${countOf(done.ready, 'row')} of ${noun}` });
        onClose();
      },
    );

  const stopped = !result || (result.bad > 0 && !rowsStandAlone);
  return (
    <ImportDialog
      title={`Import ${noun}`}
      {...words}
      fileLabel="CSV file"
      failure={failure}
      busy={doing !== undefined}
      ready={stopped ? 0 : result.ready}
      skipped={result?.bad ?? 0}
      onFile={preview}
      onImport={() => void save()}
      onClose={onClose}
    >
      {doing ? <Loading>{doing}</Loading> : result && <Findings rowsStandAlone={rowsStandAlone} result={result} />}
    </ImportDialog>
  );
}
