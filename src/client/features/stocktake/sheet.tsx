import { Plus, SearchX } from 'lucide-react';
import { useState } from 'react';
import { stockBatchId } from '#domain/drugbook/public';
import { Refusal } from '#domain/kernel/refusal';
import { useClinic } from '../../app/context';
import { Button } from '../../ui/button';
import { Empty, Loading, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { medicineIn, type Stock, useStock } from '../drugbook/public';
import { ScanButton, type Scanned } from '../scanning/public';
import { BatchRow } from './batch-row';
import { CountForm, NewBatchForm } from './count-forms';
import { type Sheet, useSheet } from './read-stocktakes';
import { Summary } from './summary';

function Counting({ stock, sheet }: { stock: Stock; sheet: Sheet }) {
  const url = useUrlState();
  const clinicId = useClinic().id;
  const [adding, setAdding] = useState<Partial<Scanned>>();
  const [counting] = sheet.covered.flatMap((medicine) =>
    medicine.batches.filter(({ id }) => id === url.get('count')).map((batch) => ({ medicine, batch })),
  );

  function onScan(pack: Scanned): void {
    const medicine = sheet.covered.find(({ id }) => id === pack.medicineId);
    if (!medicine) {
      throw new Refusal(
        'invalid',
        `That is ${medicineIn(stock, pack.medicineId)?.name}. This stocktake is of ${sheet.scope}.`,
      );
    }
    const known =
      pack.batch && medicine.batches.find(({ id }) => id === stockBatchId(clinicId, medicine.id, pack.batch));
    if (known) url.set({ count: known.id });
    else setAdding(pack);
  }

  const actions = sheet.isOpen && (
    <>
      <Button icon={Plus} onClick={() => setAdding({})}>
        Add a batch
      </Button>
      <ScanButton medicines={stock.medicines} onScan={onScan} />
    </>
  );
  return (
    <>
      <Section
        title="Batches"
        note={sheet.isOpen && 'A batch that is not counted stays as the register has it.'}
        actions={actions}
      >
        {sheet.medicines.map(({ medicine, rows }) => (
          <article key={medicine.id} aria-label={medicine.name} className="card">
            <h3 className="px-4 pt-3 pb-2 text-lg font-semibold">
              {medicine.name} <span className="text-base font-normal text-muted">{medicine.strength}</span>
            </h3>
            <ul>
              {rows.map((row) => (
                <BatchRow
                  key={row.batch.id}
                  {...{ row, medicine, sheet }}
                  today={stock.today}
                  onCount={() => url.set({ count: row.batch.id })}
                />
              ))}
            </ul>
          </article>
        ))}
        {sheet.medicines.length === 0 && (
          <p className="card p-4 text-muted">The register has no stock, and nothing has been counted.</p>
        )}
      </Section>
      {sheet.isOpen && sheet.unset.length > 0 && (
        <Section
          title="No stock expected"
          note="The clinic keeps these, and the register has none. Add any that you find."
        >
          <div className="flex flex-wrap gap-2">
            {sheet.unset.map(({ id, name }) => (
              <Button key={id} icon={Plus} onClick={() => setAdding({ medicineId: id })}>
                {name}
              </Button>
            ))}
          </div>
        </Section>
      )}
      {counting && sheet.stage !== 'cancelled' && (
        <CountForm key={counting.batch.id} {...counting} sheet={sheet} onClose={() => url.set({ count: undefined })} />
      )}
      {adding && <NewBatchForm stock={stock} sheet={sheet} pack={adding} onClose={() => setAdding(undefined)} />}
    </>
  );
}

/** One stocktake, from counting to approval. */
export default function StocktakeSheet({ stocktakeId }: { stocktakeId: string }) {
  const stock = useStock();
  const sheet = useSheet(stock, stocktakeId);
  const { name } = useClinic();
  if (!stock || sheet === undefined) return <Loading />;
  if (!sheet) {
    return (
      <Empty icon={SearchX} title="That stocktake was not found">
        It is not one of {name}’s, or it has not reached this device yet.
      </Empty>
    );
  }
  return (
    <div className="space-y-6">
      <Summary stock={stock} sheet={sheet} />
      <Counting stock={stock} sheet={sheet} />
    </div>
  );
}
