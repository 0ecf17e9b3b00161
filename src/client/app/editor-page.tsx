import type { UseQueryResult } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { v4 as newId } from 'uuid';
import { ButtonLink } from '../ui/button';
import { EditCard } from '../ui/edit-form';
import { OnlineResult } from '../ui/online-result';
import { usePathTo } from './context';
import { Page } from './page';

interface EditorPageProps<Stored> {
  /** Of the record being edited, or undefined on the screen that adds one. */
  id: string | undefined;
  query: UseQueryResult<Stored>;
  subtitle?: string;
  children: (record: Stored | undefined, id: string) => ReactNode;
}

/** A screen that adds or edits one record. A new record's id is made once, so that saving twice adds it once. */
export function EditorPage<Stored>({ id, query, subtitle, children }: EditorPageProps<Stored>) {
  const [fresh] = useState(() => newId());
  return (
    <Page subtitle={subtitle}>
      {id ? (
        <OnlineResult holdsForm query={query}>
          {(record) => children(record, id)}
        </OnlineResult>
      ) : (
        children(undefined, fresh)
      )}
    </Page>
  );
}

/** An editor's form, which goes to `back` when it is cancelled and to `onward`, if that differs, when it is saved. */
export function EditorForm({
  back,
  onward = back,
  actions,
  ...card
}: ComponentProps<typeof EditCard> & { back: string; onward?: string }) {
  const navigate = useNavigate();
  return (
    <EditCard
      {...card}
      onSaved={() => void navigate(onward)}
      actions={
        <>
          {actions}
          <ButtonLink to={back}>Cancel</ButtonLink>
        </>
      }
    />
  );
}

interface LinkProps {
  screen: string;
  values?: Record<string, string | undefined>;
}

export const AddLink = ({ screen, values, children }: LinkProps & { children: ReactNode }) => (
  <ButtonLink look="primary" icon={Plus} to={usePathTo()(screen, values)}>
    {children}
  </ButtonLink>
);

export const EditLink = ({ screen, values, name, verb = 'Edit' }: LinkProps & { name: string; verb?: string }) => (
  <ButtonLink look="quiet" aria-label={`${verb} ${name}`} to={usePathTo()(screen, values)}>
    {verb}
  </ButtonLink>
);
