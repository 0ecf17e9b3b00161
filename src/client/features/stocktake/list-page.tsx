import { ClipboardList } from 'lucide-react';
import { useState } from 'react';
import { Link, Navigate } from 'react-router';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { differenceOf } from '#domain/stocktake/sheet';
import { useClinic, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { Button } from '../../ui/button';
import { PAGE_SIZE, Pagination, TableCard } from '../../ui/list-controls';
import { Empty, Loading } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { type Stock, stockScreen } from '../drugbook/public';
import { type Sheet, useStocktakes } from './read-stocktakes';
import { StageBadge } from './stage-badge';
import { StartForm } from './start-form';

function resultOf({ isOpen, compared, counted, batches, counts }: Sheet): string {
  const progress = isOpen
    ? `${counted} of ${countOf(batches, 'batch', 'batches')}`
    : countOf(counted, 'batch', 'batches');
  const differing = counts.filter((count) => count.standing && differenceOf(count) !== '0').length;
  return compared ? `${progress}, ${countOf(differing, 'variance')}` : progress;
}

function History({ sheets }: { sheets: Sheet[] }) {
  const { timeZone } = useClinic();
  const { page } = useUrlState();
  const pathTo = usePathTo();
  const unfinished = ({ isOpen, awaitsApproval }: Sheet) => Number(isOpen || awaitsApproval);
  return (
    <>
      <TableCard label="Stocktakes">
        <thead>
          <tr>
            <th>Started</th>
            <th>Counted</th>
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {sheets
            .toSorted((a, b) => unfinished(b) - unfinished(a))
            .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
            .map((sheet) => (
              <tr key={sheet.id} className="relative hover:bg-wash">
                <td>
                  <Link
                    to={pathTo('stocktake', { stocktakeId: sheet.id })}
                    className="link after:absolute after:inset-0"
                  >
                    {formatInstant(sheet.startedAt, timeZone)}
                  </Link>{' '}
                  <span className="block text-muted">{sheet.startedByName}</span>
                </td>
                <td>
                  {sheet.scope} <span className="block text-muted">{resultOf(sheet)}</span>
                </td>
                <td>
                  <StageBadge stage={sheet.stage} />
                </td>
              </tr>
            ))}
        </tbody>
      </TableCard>
      <Pagination total={sheets.length} />
    </>
  );
}

function ListPage({ stock }: { stock: Stock }) {
  const url = useUrlState();
  const pathTo = usePathTo();
  const sheets = useStocktakes(stock);
  const [stocktakeId, setStarted] = useState<string>();
  const starting = url.get('start');
  const start = (
    <Button look="primary" icon={ClipboardList} onClick={() => url.set({ start: 'all' })}>
      Start a stocktake
    </Button>
  );
  return (
    <Page actions={start}>
      {!sheets && <Loading />}
      {sheets?.length === 0 && (
        <Empty icon={ClipboardList} title="No stocktake yet">
          Count everything, or one medicine, to check the register against the shelf.
        </Empty>
      )}
      {sheets && sheets.length > 0 && <History sheets={sheets} />}
      {sheets && starting && (
        <StartForm
          stock={stock}
          others={sheets}
          medicineId={starting}
          onStarted={setStarted}
          onClose={() => url.set({ start: undefined })}
        />
      )}
      {stocktakeId && !starting && <Navigate to={pathTo('stocktake', { stocktakeId })} />}
    </Page>
  );
}

export default stockScreen(ListPage);
