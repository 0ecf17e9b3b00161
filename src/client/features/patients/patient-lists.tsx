import { SearchX, Users, WifiOff } from 'lucide-react';
import type { Day } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { clinics } from '#domain/network/public';
import { listPatients, type PatientFilters } from '#domain/patients/contracts';
import { useClinic } from '../../app/context';
import { holdsClinic, readRows } from '../../data/local-reads';
import { useOffline } from '../../data/scheduler';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { PAGE_SIZE, Pagination } from '../../ui/list-controls';
import { OnlineResult } from '../../ui/online-result';
import { Empty, Loading } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { type PatientLine, PatientTable } from './patient-table';
import { usePatientSearch } from './use-patient-search';

interface ListProps {
  filters: PatientFilters;
  today: Day;
}

function Results({ lines, total, filters, today }: ListProps & { lines: PatientLine[]; total: number }) {
  const none = filters.search ? (
    <Empty icon={SearchX} title="Nobody matches">
      Try the date of birth, a phone number or fewer letters.
      {!filters.archived && ' Archived patients are under their own tab.'}
    </Empty>
  ) : (
    <Empty icon={Users} title={filters.archived ? 'No archived patients' : 'No patients yet'}>
      {filters.archived
        ? 'A manager can archive a patient from the patient’s page.'
        : 'Add the first one, or import a list.'}
    </Empty>
  );
  return (
    <>
      {total === 0 ? none : <PatientTable lines={lines} today={today} />}
      <div className="flex items-center justify-between gap-4">
        <output aria-label="Patients found" className="text-muted">
          {countOf(total, 'patient')}
        </output>
        <Pagination total={total} />
      </div>
    </>
  );
}

/** The chosen clinic's organisation, from the device. */
export function HeldPatients({ filters, today }: ListProps) {
  const clinic = useClinic();
  const { page } = useUrlState();
  const offline = useOffline();
  const search = usePatientSearch(clinic.organisationId);
  const here = useLocal(
    async (tables) => ({ held: await holdsClinic(tables, clinic), places: await readRows(tables, clinics) }),
    [clinic.id],
  );
  if (here?.held === false && offline) {
    return (
      <Empty icon={WifiOff} title={`This device has no copy of ${clinic.name} yet`}>
        Connect once to download it. After that it works with no network.
      </Empty>
    );
  }
  if (!search || !here?.held) return <Loading />;
  const found = search(filters.search ?? '');
  const [exact = [], near = []] = [found.exact, found.near].map((all) =>
    filters.clinicId ? all.filter(({ clinicId }) => clinicId === filters.clinicId) : all,
  );
  const first = (page - 1) * PAGE_SIZE;
  const lines = exact
    .concat(near)
    .slice(first, first + PAGE_SIZE)
    .map((patient, at) => ({
      ...patient,
      near: first + at >= exact.length,
      place: here.places.find(({ id }) => id === patient.clinicId)?.name,
    }));
  return <Results lines={lines} total={exact.length + near.length} filters={filters} today={today} />;
}

/** What no device holds: archived patients, and every organisation at once. */
export function ServedPatients({ filters, today }: ListProps) {
  const { page } = useUrlState();
  const query = useApi(listPatients, { ...filters, page }, { keep: true });
  return (
    <OnlineResult query={query}>
      {({ items, total }) => (
        <Results
          lines={items.map((one) => ({ ...one, place: one.clinicName }))}
          total={total}
          filters={filters}
          today={today}
        />
      )}
    </OnlineResult>
  );
}
