import { type ReactNode, useId, useState } from 'react';
import { hasProblem, problemsFirst, type ReportedRow } from '#domain/kernel/csv-report';
import { countOf } from '#domain/kernel/text';
import { Button } from './button';
import { Dialog, DialogActions, DialogBody } from './dialog';
import { TableCard } from './list-controls';
import { Badge, Notice } from './notice';

export interface ImportFailure {
  title: string;
  cause: string;
}

interface ImportDialogProps {
  title: string;
  subtitle: string;
  /** What the file should hold. */
  help: string;
  /** The name of its file in `public/templates`. */
  template: string;
  fileLabel: string;
  failure: ImportFailure | undefined;
  busy: boolean;
  /** How many rows the button would import, and how many it would pass over. */
  ready: number;
  skipped: number;
  onFile: (file: File | undefined) => void;
  onImport: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ImportDialog({ failure, busy, ready, skipped, onClose, ...props }: ImportDialogProps) {
  const inputId = useId();
  return (
    <Dialog wide title={props.title} subtitle={props.subtitle} onClose={onClose}>
      <DialogBody>
        <p>
          {props.help}{' '}
          <a href={`/templates/${props.template}.csv`} download className="link">
            Download a template
          </a>
        </p>
        <div className="space-y-1.5">
          <label htmlFor={inputId} className="block font-medium">
            {props.fileLabel}
          </label>
          <input
            id={inputId}
            type="file"
            disabled={busy}
            className="w-full file:mr-3 file:min-h-12 file:cursor-pointer file:rounded-lg file:border file:border-line file:px-3.5 file:font-medium"
            // Otherwise choosing the same file again, once it has been fixed, would not count as a change.
            onClick={({ currentTarget }) => {
              currentTarget.value = '';
              props.onFile(undefined);
            }}
            onChange={(event) => props.onFile(event.target.files?.[0])}
          />
        </div>
        {failure && (
          <Notice alert tone="danger" title={failure.title}>
            {failure.cause}
          </Notice>
        )}
        {props.children}
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={busy || ready === 0} onClick={props.onImport}>
          {ready > 0 ? `Import ${countOf(ready, 'row')}${skipped > 0 ? `, skip ${skipped}` : ''}` : 'Import'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

const SHOWN_AT_A_TIME = 200;

interface PreviewProps {
  headings: readonly string[];
  rows: readonly ReportedRow[];
  /** What a row that is there already is marked with. */
  alreadyLabel: string;
}

export function ImportPreview({ headings, rows, alreadyLabel }: PreviewProps) {
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  const used = headings
    .map((heading, at) => ({
      heading,
      at,
      longest: rows.reduce((most, { cells }) => Math.max(most, cells[at]?.length ?? 0), 0),
    }))
    .filter(({ longest }) => longest > 0);
  const result = (row: ReportedRow) =>
    hasProblem(row) ? (
      <Badge tone="danger">Cannot be imported</Badge>
    ) : row.already ? (
      <Badge>{alreadyLabel}</Badge>
    ) : (
      <Badge tone="success">Ready</Badge>
    );
  return (
    <>
      <TableCard label="Rows in the file">
        <thead>
          <tr>
            <th>Line</th>
            <th className="min-w-32">Result</th>
            {used.map(({ heading }) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        {problemsFirst(rows)
          .slice(0, shown)
          .map((row) => (
            <tbody key={row.line} className="border-b border-line text-sm last:border-0">
              <tr className="border-0!">
                <td>{row.line}</td>
                <td>{result(row)}</td>
                {used.map(({ heading, at, longest }) => (
                  <td key={heading} className={longest > 10 ? 'min-w-28 whitespace-pre-line' : 'whitespace-nowrap'}>
                    {row.cells[at]}
                  </td>
                ))}
              </tr>
              {row.problems.length + row.warnings.length > 0 && (
                <tr>
                  <td
                    colSpan={used.length + 2}
                    className={`pt-0! text-base ${hasProblem(row) ? 'text-danger' : 'text-warning'}`}
                  >
                    <p className="max-w-[min(48rem,80vw)]">{[...row.problems, ...row.warnings].join(' ')}</p>
                  </td>
                </tr>
              )}
            </tbody>
          ))}
      </TableCard>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + SHOWN_AT_A_TIME)}>
          Show more of the other {countOf(rows.length - shown, 'row')}
        </Button>
      )}
    </>
  );
}
