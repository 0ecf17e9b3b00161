import { useState } from 'react';
import type { PlannedRow } from '#domain/drugbook/stock-list-plan';
import { formatDay } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import { formatQuantity } from '#domain/kernel/quantity';
import { countOf } from '#domain/kernel/text';
import { Button } from '../../../ui/button';
import { TableCard } from '../../../ui/list-controls';
import { Badge, type Tone } from '../../../ui/notice';

const SHOWN_AT_A_TIME = 200;

const STATUSES: Record<PlannedRow['status'], { label: string; tone: Tone }> = {
  problem: { label: 'Cannot be imported', tone: 'danger' },
  ready: { label: 'Ready', tone: 'success' },
  already: { label: 'Already in the register', tone: 'neutral' },
};

/** Rows with problems come first, so that none is missed below a long list. */
export function ImportPreview({ rows }: { rows: PlannedRow[] }) {
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  const ordered = rows.toSorted((a, b) => Number(b.status === 'problem') - Number(a.status === 'problem'));
  return (
    <>
      <TableCard label="Rows in the file">
        <thead>
          <tr>
            <th>Line</th>
            <th>Medicine</th>
            <th>Batch, expiry</th>
            <th className="text-right">Quantity, cost</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {ordered.slice(0, shown).map((row) => (
            <tr key={row.line}>
              <td>{row.line}</td>
              <td>{row.matched?.name ?? row.medicine}</td>
              <td>
                {row.batch} <span className="block text-muted">{row.expiry && formatDay(row.expiry)}</span>
              </td>
              <td className="text-right">
                {row.quantity && formatQuantity(row.quantity, row.unit ?? row.matched?.unit ?? '')}
                <span className="block text-muted">
                  {row.unitCostCents !== undefined && `${formatMoney(row.unitCostCents)} each`}
                </span>
              </td>
              <td className="max-w-64">
                <Badge tone={STATUSES[row.status].tone}>{STATUSES[row.status].label}</Badge>
                <span className="block">{[...row.problems, ...row.warnings].join(' ')}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </TableCard>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + SHOWN_AT_A_TIME)}>
          Show more of the other {countOf(rows.length - shown, 'row')}
        </Button>
      )}
    </>
  );
}
