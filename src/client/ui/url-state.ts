import { useSearchParams } from 'react-router';

type Changes = Record<string, string | undefined>;

/** Search, filters, page and the open form live in the address, so that they survive a reload and can be linked to. */
export function useUrlState() {
  const [params, setParams] = useSearchParams();

  function changed(changes: Changes): URLSearchParams {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    return next;
  }

  const page = Number(params.get('page'));
  return {
    get: (name: string) => params.get(name) ?? undefined,
    page: Number.isInteger(page) && page > 0 && page <= 1_000_000 ? page : 1,
    linkWith: (changes: Changes) => ({ search: changed(changes).toString() }),
    set: (changes: Changes) => setParams(changed(changes), { replace: true }),
  };
}
