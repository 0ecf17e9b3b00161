import { Import, UserPlus, UsersRound } from 'lucide-react';
import { useId, useState } from 'react';
import { useNavigate } from 'react-router';
import { dayIn } from '#domain/kernel/dates';
import { distinct } from '#domain/kernel/grouping';
import { exportPatients, type PatientFilters } from '#domain/patients/contracts';
import { LoadingPage } from '../../app/clinic-page';
import { useCan, usePathTo, useWorkspace } from '../../app/context';
import { Page } from '../../app/page';
import { readNow, useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { DownloadButton } from '../../ui/download-button';
import { SelectFilter, Tabs } from '../../ui/list-controls';
import { useUrlState } from '../../ui/url-state';
import { NewPatientDialog } from './new-patient-dialog';
import { HeldPatients, ServedPatients } from './patient-lists';

function ManagerActions({ filters }: { filters: PatientFilters }) {
  const pathTo = usePathTo();
  return (
    <>
      <ButtonLink icon={UsersRound} to={pathTo('patient-duplicates')}>
        Duplicates
      </ButtonLink>
      <ButtonLink icon={Import} to={pathTo('moving-in', { import: 'patients' })}>
        Import
      </ButtonLink>
      <DownloadButton contract={exportPatients} input={filters}>
        Export CSV
      </DownloadButton>
    </>
  );
}

export default function PatientsPage() {
  const { user, clinic } = useWorkspace();
  const [can, pathTo, url, navigate, searchId] = [useCan(), usePathTo(), useUrlState(), useNavigate(), useId()];
  // Kept out of the address, so that a shared tablet's history holds no names.
  const [typed, setTyped] = useState('');
  const [adding, setAdding] = useState(false);
  const now = useLocal(readNow, []);
  if (!now) return <LoadingPage />;

  const readable = user.clinics.filter(({ capabilities }) => capabilities.includes('patients.read'));
  const own = clinic && can('patients.read') ? clinic : undefined;
  const several = !own || distinct(readable.map(({ organisationId }) => organisationId)).length > 1;
  const views = [
    ...(own ? [{ value: 'current', label: several ? 'This organisation' : 'Current' }] : []),
    ...(several ? [{ value: 'all', label: 'All organisations' }] : []),
    { value: 'archived', label: 'Archived' },
  ];
  const view = (views.find(({ value }) => value === url.get('view')) ?? views[0])?.value ?? 'all';
  const organisationId = view === 'current' ? own?.organisationId : undefined;
  const places = readable.filter((one) => !organisationId || one.organisationId === organisationId);
  const clinicId = places.find(({ id }) => id === url.get('at'))?.id;
  const filters = { search: typed.trim() || undefined, organisationId, clinicId, archived: view === 'archived' };
  const List = view === 'current' ? HeldPatients : ServedPatients;

  function search(text: string): void {
    setTyped(text);
    if (url.page > 1) url.set({ page: undefined });
  }

  const actions = own && (
    <>
      {can('patients.manage') && <ManagerActions filters={filters} />}
      <Button look="primary" icon={UserPlus} onClick={() => setAdding(true)}>
        New patient
      </Button>
    </>
  );
  return (
    <Page actions={actions}>
      <Tabs name="view" label="Which patients" value={view} options={views} />
      <div className="flex flex-wrap gap-4">
        <div className="min-w-0 flex-2 basis-64 space-y-1.5">
          <label htmlFor={searchId} className="block font-medium">
            Search
          </label>
          <input
            id={searchId}
            type="search"
            className="control"
            placeholder="Name, birth date or phone"
            maxLength={100}
            autoComplete="off"
            autoCorrect="off"
            value={typed}
            onChange={(event) => search(event.target.value)}
          />
        </div>
        {places.length > 1 && (
          <SelectFilter
            name="at"
            label="First seen at"
            value={clinicId ?? ''}
            options={[
              { value: '', label: 'Any clinic' },
              ...places.map(({ id, name }) => ({ value: id, label: name })),
            ]}
          />
        )}
      </div>
      <List filters={filters} today={dayIn(now, clinic?.timeZone ?? 'Australia/Sydney')} />
      {adding && (
        <NewPatientDialog
          onSaved={(patientId) => void navigate(pathTo('patient', { patientId }))}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}
