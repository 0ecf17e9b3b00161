import { PackageX } from 'lucide-react';
import { useState } from 'react';
import { medicines, stockBatches, stockBatchId } from '#domain/drugbook/public';
import { DAY, shift } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { formatQuantity, isPositive } from '#domain/kernel/quantity';
import { sentence } from '#domain/kernel/text';
import { recalls } from '#domain/recall/records';
import type { ClinicFacts } from '#domain/sync/command';
import { usePathTo } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';
import { readNow, useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';

const NEWS_FOR = 14 * DAY;
const SEEN = 'ampoule.recalls-seen';

/** Recalls in force that are recent, or whose stock the clinic still holds. */
async function readWarnings(tables: Tables, clinic: ClinicFacts) {
  const all = await readRows(tables, recalls, ['organisationId', clinic.organisationId, PLATFORM_ID]);
  const since = shift(await readNow(tables), -NEWS_FOR);
  const found = await Promise.all(
    all
      .filter(({ liftedAt }) => !liftedAt)
      .map(async (recall) => {
        const stock = await readRow(tables, stockBatches, stockBatchId(clinic.id, recall.medicineId, recall.batch));
        const unit = (await readRow(tables, medicines, recall.medicineId))?.unit ?? '';
        return { ...recall, held: stock && isPositive(stock.balance) && formatQuantity(stock.balance, unit) };
      }),
  );
  return found.filter(({ held, recalledAt }) => held || recalledAt > since);
}

/** Above every screen. It can be dismissed only when none of the batch is on the clinic's shelf. */
export default function RecallWarnings({ clinic }: { clinic: ClinicFacts }) {
  const pathTo = usePathTo();
  const warnings = useLocal((tables) => readWarnings(tables, clinic), [clinic.id]) ?? [];
  const [seen, setSeen] = useState(() => localStorage.getItem(SEEN) ?? '');
  function dismiss(id: string): void {
    setSeen(`${seen} ${id}`);
    localStorage.setItem(SEEN, `${seen} ${id}`);
  }
  return warnings
    .filter(({ id, held }) => held || !seen.includes(id))
    .map(({ id, batch, medicineId, medicineName, reason, held }) => (
      <Notice
        key={id}
        tone={held ? 'danger' : 'warning'}
        icon={PackageX}
        title={`Recalled: ${medicineName}, batch ${batch}`}
        actions={
          <>
            <ButtonLink to={pathTo('recall', { batch, medicine: medicineId })}>Who received it</ButtonLink>
            {!held && <Button onClick={() => dismiss(id)}>Dismiss</Button>}
          </>
        }
      >
        {sentence(reason)} {held ? `Do not use it. This clinic holds ${held}.` : 'This clinic holds none.'}
      </Notice>
    ));
}
