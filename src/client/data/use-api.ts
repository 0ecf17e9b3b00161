import { keepPreviousData, QueryClient, type QueryFilters, useMutation, useQuery } from '@tanstack/react-query';
import { createSyncStoragePersister } from '@tanstack/query-sync-storage-persister';
import { persistQueryClient } from '@tanstack/react-query-persist-client';
import { useEffect, useRef } from 'react';
import type * as z from 'zod';
import type { Contract, Media } from '#domain/api/contract';
import { getVersion } from '#domain/identity/public';
import { MINUTE } from '#domain/kernel/dates';
import { call, type JsonContract, NetworkError, request } from './api-client';
import { syncNow, useSyncActivity } from './scheduler';
import { asActiveUser, callAsUser } from './session';
import { device } from './this-device';

/** The persister writes plain localStorage, so only reads that say nothing of any person belong here. */
const PERSISTED = [getVersion.name];

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

// Wi-Fi that had no internet comes back with no `online` event, so the first pull that works is the sign to read again.
useSyncActivity.subscribe(({ receive }, before) => {
  if (before.receive.failure && receive.failure === null)
    void queryClient.invalidateQueries({ predicate: ({ state }) => state.error instanceof NetworkError });
});

const isPersisted = ({ queryKey }: { queryKey: readonly unknown[] }) => PERSISTED.includes(String(queryKey[0]));

export function restoreQueries(): void {
  void persistQueryClient({
    queryClient,
    persister: createSyncStoragePersister({ storage: localStorage, key: 'ampoule.reference' }),
    maxAge: Infinity,
    dehydrateOptions: { shouldDehydrateQuery: (query) => isPersisted(query) && query.state.data !== undefined },
  });
}

export function forgetPersonalQueries(): void {
  queryClient.removeQueries({ predicate: (query) => !isPersisted(query) });
  queryClient.getMutationCache().clear();
}

/** An online read. With `keep`, the last answer stays on screen while the next page or search loads. */
export function useApi<Input extends z.ZodObject, Output extends z.ZodType>(
  contract: JsonContract<Input, Output>,
  input: z.input<Input>,
  { enabled = true, keep = false } = {},
) {
  return useQuery<z.output<Output>>({
    queryKey: [contract.name, input],
    queryFn: () =>
      contract.access === 'public' ? call(device.transport, contract, input) : callAsUser(device, contract, input),
    enabled,
    placeholderData: keep ? keepPreviousData : undefined,
  });
}

/** Repeats the reads of these operations, or all reads, after something has changed on the server. */
export async function readAgain(...names: string[]): Promise<void> {
  const named: QueryFilters['predicate'] = ({ queryKey }) => names.length === 0 || names.includes(String(queryKey[0]));
  // A first read that is under way would be joined rather than repeated, and its answer may be from before the change.
  await queryClient.cancelQueries({
    type: 'active',
    predicate: (query) => named(query) && query.state.data === undefined,
  });
  await queryClient.invalidateQueries({ predicate: named });
}

/** Repeats an operation's reads whenever `state` changes. It is undefined while it is not known. */
export function useReadAgainOn({ name }: { name: string }, state: string | undefined): void {
  const seen = useRef(state);
  useEffect(() => {
    if (state === undefined) return;
    if (seen.current !== undefined && seen.current !== state) void readAgain(name);
    seen.current = state;
  }, [name, state]);
}

/** An online write, after which the replica and every online read are brought up to date. */
export function useApiAction<Input extends z.ZodObject, Output extends z.ZodType>(
  contract: JsonContract<Input, Output>,
) {
  return useMutation({
    mutationFn: (input: z.input<Input>) => callAsUser(device, contract, input),
    onSettled() {
      syncNow();
      void readAgain();
    },
  });
}

/** Fetches a file as the active user and hands it to the browser to save. */
export async function download<Input extends z.ZodObject>(contract: Contract<Input, Media>, input: z.input<Input>) {
  const response = await asActiveUser(device, (bearer, workspaceId) =>
    request(device.transport, contract, input, { bearer, workspaceId, timeout: 10 * MINUTE }),
  );
  if (!response.headers.get('content-type')?.startsWith(contract.output.type)) throw new NetworkError();
  const file = await response.blob().catch((cause: unknown) => {
    throw new NetworkError({ cause });
  });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'ampoule';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
