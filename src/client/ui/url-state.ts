import { useSearchParams } from 'react-router';

type Changes = Record<string, string | undefined>;

function changed(search: URLSearchParams | string, changes: Changes): URLSearchParams {
  const next = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

/** Search, filters, page and the open form live in the address, so that they survive a reload and can be linked to. */
export function useUrlState() {
  const [params, setParams] = useSearchParams();
  const page = Number(params.get('page'));
  return {
    get: (name: string) => params.get(name) ?? undefined,
    page: Number.isInteger(page) && page > 0 && page <= 1_000_000 ? page : 1,
    linkWith: (changes: Changes) => ({ search: changed(params, changes).toString() }),
    // From the address itself: the router renders a change later, and a second one meanwhile must not undo it.
    set: (changes: Changes) => setParams(changed(location.search, changes), { replace: true }),
  };
}
