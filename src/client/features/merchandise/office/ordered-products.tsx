import type { UseQueryResult } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, PackageSearch } from 'lucide-react';
import { useState } from 'react';
import type * as z from 'zod';
import { offsetOf } from '#domain/api/lists';
import type { productList, ShownProduct } from '#domain/merchandise/product-contracts';
import { ActionDialog } from '../../../app/action-dialog';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/fields';
import { SearchFilter } from '../../../ui/list-controls';
import { OnlineList } from '../../../ui/online-result';
import { tellFailure, useBrowsing } from '../../../ui/record-list';
import { Empty } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { ProductName } from './product-columns';

export function useOrderedPage() {
  const { search, page } = useBrowsing();
  return { search, page, limit: 25 };
}

interface OrderedProps {
  query: UseQueryResult<z.output<typeof productList>>;
  arrange: (move: { productIds: string[]; to: number | string }) => Promise<unknown>;
  remove?: (productId: string) => Promise<unknown>;
}

/** Products in the order that buyers see them. Each moves a step at a time, or straight to a place. */
export function OrderedProducts({ query, arrange, remove }: OrderedProps) {
  const { search } = useBrowsing();
  const [moving, setMoving] = useState<ShownProduct>();
  const [first, total] = query.data ? [offsetOf(query.data) + 1, query.data.total] : [1, 0];
  const tell = (title: string, detail: string, change: Promise<unknown>) =>
    void change.then(() => announce({ tone: 'success', title, detail }), tellFailure);
  const empty = (
    <Empty icon={PackageSearch} title={search ? 'No products match' : 'No products yet'}>
      {search ? 'Change the search.' : 'Add some, then put them in order here.'}
    </Empty>
  );
  return (
    <div className="space-y-4">
      <SearchFilter label="Find in this list" />
      <OnlineList query={query} empty={empty}>
        {(items) => (
          <ol aria-label="Products in order" className="card divide-y divide-line">
            {items.map((product, at) => {
              const { id, name } = product;
              const place = first + at;
              const step = (to: number) =>
                tell(`Moved to place ${to} of ${total}`, name, arrange({ productIds: [id], to }));
              return (
                <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2">
                  {!search && <span className="min-w-6 text-right text-muted tabular-nums">{place}</span>}
                  <span className="min-w-0 flex-1 basis-56">
                    <ProductName product={product} />
                  </span>
                  <div className="ml-auto flex gap-1">
                    {!search && (
                      <Button
                        icon={ArrowUp}
                        aria-label={`Move ${name} up`}
                        disabled={place === 1}
                        onClick={() => step(place - 1)}
                      />
                    )}
                    {!search && (
                      <Button
                        icon={ArrowDown}
                        aria-label={`Move ${name} down`}
                        disabled={place === total}
                        onClick={() => step(place + 1)}
                      />
                    )}
                    <Button look="quiet" aria-label={`Move to a place: ${name}`} onClick={() => setMoving(product)}>
                      Move to
                    </Button>
                    {remove && (
                      <Button
                        look="quiet"
                        aria-label={`Remove ${name}`}
                        onClick={() => tell('Removed', name, remove(id))}
                      >
                        Remove
                      </Button>
                    )}
                  </div>
                </li>
              );
            })}
          </ol>
        )}
      </OnlineList>
      {moving && (
        <ActionDialog
          title="Move to a place"
          subtitle={moving.name}
          submitLabel="Move"
          done="Moved"
          defaults={{ to: '1' }}
          act={({ to = '' }) => arrange({ productIds: [moving.id], to })}
          onClose={() => setMoving(undefined)}
        >
          <TextField name="to" label="Place" inputMode="numeric" hint="1 is the top." />
        </ActionDialog>
      )}
    </div>
  );
}
