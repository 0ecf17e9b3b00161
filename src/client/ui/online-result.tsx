import type { UseQueryResult } from '@tanstack/react-query';
import { CircleX, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { hasStatus, NetworkError } from '../data/api-client';
import { Button } from './button';
import { Pagination } from './list-controls';
import { Empty, Loading } from './states';

/** The loading, offline and error states of an online read, and then its answer. */
export function OnlineResult<Data>({
  query,
  holdsForm,
  children,
}: {
  query: UseQueryResult<Data>;
  /** Keeps the last answer when reading it again fails, so that what has been typed is not lost. */
  holdsForm?: boolean;
  children: (data: Data) => ReactNode;
}) {
  const { data, error, isPlaceholderData, isFetchedAfterMount, refetch } = query;
  if (hasStatus(error, 403) && error.message === 'Permission Denied')
    return <Navigate replace to="/admin/permission-denied" />;
  if (error && !(holdsForm && data !== undefined)) {
    const offline = error instanceof NetworkError;
    return (
      <Empty
        icon={offline ? WifiOff : CircleX}
        title={offline ? 'This needs the network' : 'This could not be loaded'}
        action={<Button onClick={() => void refetch()}>Try again</Button>}
      >
        {error.message}
      </Empty>
    );
  }
  if (data === undefined) return <Loading />;
  const fromEarlierVisit = !isFetchedAfterMount && query.isFetching;
  return (
    <div
      aria-busy={isPlaceholderData || fromEarlierVisit}
      className={`space-y-4 ${isPlaceholderData ? 'opacity-60' : ''}`}
    >
      {children(data)}
    </div>
  );
}

/** One page of an online list, with the way to its others. */
export function OnlineList<Item>({
  query,
  holdsForm,
  empty,
  children,
}: {
  query: UseQueryResult<{ items: Item[]; total: number; limit: number; more?: boolean }>;
  holdsForm?: boolean;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}) {
  return (
    <OnlineResult query={query} holdsForm={holdsForm}>
      {({ items, total, limit, more }) => (
        <>
          {total === 0 ? empty : children(items)}
          <Pagination total={total} limit={limit} more={more} />
        </>
      )}
    </OnlineResult>
  );
}
