import { Plus } from 'lucide-react';
import { useState } from 'react';
import { v4 as newId } from 'uuid';
import type { families, listFamilies } from '#domain/formulary/list-contracts';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { EditDialog } from '../../../ui/edit-form';
import { TextField } from '../../../ui/fields';
import { ArchiveButton, RecordList, useBrowsing } from '../../../ui/record-list';

/** A list of names by which products are grouped. */
export function Terms({ label, list, edits }: { label: string; list: typeof listFamilies; edits: typeof families }) {
  const query = useApi(list, useBrowsing(), { keep: true });
  const [create, update] = [useApiAction(edits.create), useApiAction(edits.update)];
  const [opened, setOpened] = useState<{ id: string; name: string; version?: number }>();
  const editing =
    opened?.version === undefined ? opened : (query.data?.items.find(({ id }) => id === opened.id) ?? opened);
  return (
    <div className="space-y-4">
      <Button icon={Plus} onClick={() => setOpened({ id: newId(), name: '' })}>
        Add a {edits.noun}
      </Button>
      <RecordList
        label={label}
        query={query}
        advice="Add one, and it can be chosen on a product."
        columns={{ Name: ({ name }) => name }}
        actions={(term) => (
          <>
            <Button look="quiet" aria-label={`Rename ${term.name}`} onClick={() => setOpened(term)}>
              Rename
            </Button>
            <ArchiveButton record={term} setActive={(active) => update.mutateAsync({ id: term.id, active })} />
          </>
        )}
      />
      {editing && (
        <EditDialog
          title={`${editing.name ? 'Rename' : 'Add'} a ${edits.noun}`}
          stored={{ name: editing.name }}
          version={editing.version}
          submitLabel="Save"
          save={({ name = '' }, version) =>
            (editing.name ? update : create).mutateAsync({ id: editing.id, name, version })
          }
          onClose={() => setOpened(undefined)}
        >
          <TextField name="name" label="Name" />
        </EditDialog>
      )}
    </div>
  );
}
