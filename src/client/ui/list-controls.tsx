import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, startTransition, useEffect, useEffectEvent, useId, useState } from 'react';
import { Link } from 'react-router';
import { Button, ButtonLink } from './button';
import type { Option } from './fields';
import { Options } from './options';
import { useUrlState } from './url-state';

export const PAGE_SIZE = 10;

/** `more` says that the list has stopped counting at `total`. */
export function Pagination({ total, limit = PAGE_SIZE, more }: { total: number; limit?: number; more?: boolean }) {
  const { page, linkWith } = useUrlState();
  const last = Math.max(1, Math.ceil(total / limit));
  if (last === 1 && page === 1) return null;
  const step = (to: number, label: string, icon: typeof ChevronLeft) =>
    to >= 1 && to <= last ? (
      <ButtonLink to={linkWith({ page: String(to) })} icon={icon} aria-label={label} />
    ) : (
      <Button disabled icon={icon} aria-label={label} />
    );
  return (
    <nav aria-label="Pages" className="flex items-center justify-end gap-2">
      <p className="mr-2 text-muted">
        Page {page} of {more && 'more than '}
        {last}
      </p>
      {step(Math.min(page - 1, last), 'Previous page', ChevronLeft)}
      {step(page + 1, 'Next page', ChevronRight)}
    </nav>
  );
}

function Filter({ label, control }: { label: string; control: (id: string) => ReactNode }) {
  const id = useId();
  return (
    <div className="min-w-0 flex-1 basis-40 space-y-1.5 sm:max-w-72">
      <label htmlFor={id} className="block font-medium">
        {label}
      </label>
      {control(id)}
    </div>
  );
}

export function SelectFilter({
  name,
  label,
  value,
  options,
}: {
  name: string;
  label: string;
  value: string;
  options: readonly Option[];
}) {
  const url = useUrlState();
  const control = (id: string) => (
    <select
      id={id}
      className="control"
      value={value}
      onChange={(event) => url.set({ [name]: event.target.value, page: undefined })}
    >
      <Options options={options} />
    </select>
  );
  return <Filter label={label} control={control} />;
}

export function DayFilter({ name, label }: { name: string; label: string }) {
  const url = useUrlState();
  const control = (id: string) => (
    <input
      id={id}
      type="date"
      className="control"
      defaultValue={url.get(name)}
      onChange={(event) => url.set({ [name]: event.target.value, page: undefined })}
    />
  );
  return <Filter label={label} control={control} />;
}

export function SearchFilter({ label }: { label: string }) {
  const url = useUrlState();
  // Held only until the address has it, so that the box follows a link that changes the search.
  const [typed, setTyped] = useState<string>();
  const search = useEffectEvent((text: string, typedAt: string) =>
    startTransition(() => {
      // A row that is opened within the wait must not be closed again by it.
      if (location.pathname === typedAt) url.set({ search: text, page: undefined });
      setTyped((latest) => (latest === text ? undefined : latest));
    }),
  );
  useEffect(() => {
    if (typed === undefined) return undefined;
    const { pathname } = location;
    const timer = setTimeout(() => search(typed, pathname), 250);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <Filter
      label={label}
      control={(id) => (
        <input
          id={id}
          type="search"
          maxLength={100}
          className="control"
          aria-busy={typed !== undefined}
          value={typed ?? url.get('search') ?? ''}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
    />
  );
}

export function Tabs({
  name,
  label,
  value,
  options,
}: {
  name: string;
  label: string;
  value: string;
  /** One with `to` is a page of its own. */
  options: readonly (Option & { to?: string })[];
}) {
  const { linkWith } = useUrlState();
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1 border-b border-line">
      {options.map((option) => (
        <Link
          key={option.value}
          to={option.to ?? linkWith({ [name]: option.value, page: undefined })}
          aria-current={option.value === value || undefined}
          className="-mb-px flex min-h-12 items-center border-b-2 border-transparent px-2.5 font-medium text-muted hover:text-ink aria-[current]:border-primary aria-[current]:text-primary"
        >
          {option.label}
        </Link>
      ))}
    </nav>
  );
}

export function SortHeader({
  by,
  sort,
  dir,
  children,
}: {
  by: string;
  sort: string;
  dir: 'asc' | 'desc';
  children: ReactNode;
}) {
  const { linkWith } = useUrlState();
  const active = by === sort;
  const Arrow = dir === 'asc' ? ArrowUp : ArrowDown;
  return (
    <th aria-sort={active ? `${dir}ending` : undefined}>
      <Link
        to={linkWith({ sort: by, dir: active && dir === 'asc' ? 'desc' : 'asc', page: undefined })}
        className="inline-flex min-h-6 items-center gap-1 hover:text-ink"
      >
        {children}
        {active && <Arrow aria-hidden className="size-4" />}
      </Link>
    </th>
  );
}

/** A table that scrolls sideways inside its card on a narrow screen. */
export function TableCard({ label, children }: { label: string; children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a scrolling region must be reachable by keyboard
    <section aria-label={`${label} table`} tabIndex={0} className="card relative overflow-x-auto">
      <table aria-label={label} className="table">
        {children}
      </table>
    </section>
  );
}
