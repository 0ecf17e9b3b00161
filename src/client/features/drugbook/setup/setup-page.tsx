import { Building2 } from 'lucide-react';
import { getSetupProgress } from '#domain/drugbook/setup-contracts';
import type { UserClinic } from '#domain/identity/public';
import { usePathTo, useWorkspace } from '../../../app/context';
import { Page } from '../../../app/page';
import { holdsClinic } from '../../../data/local-reads';
import { useApi } from '../../../data/use-api';
import { useLocal } from '../../../data/use-local';
import { ButtonLink } from '../../../ui/button';
import { PAGE_SIZE, Pagination } from '../../../ui/list-controls';
import { Empty, Progress } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { readStock } from '../stock';

function ClinicProgress({ clinic }: { clinic: UserClinic }) {
  const pathTo = usePathTo();
  const local = useLocal(
    async (tables) => ((await holdsClinic(tables, clinic)) ? (await readStock(tables, clinic)).progress : null),
    [clinic.id],
  );
  const remote = useApi(getSetupProgress, { clinicId: clinic.id }, { enabled: local === null });
  const progress = local ?? remote.data;
  const action = progress?.steps.finished ? 'Edit' : 'Set up';
  return (
    <li aria-busy={!progress && !remote.isError} className="flex items-center gap-6 p-4">
      <div className="min-w-0 flex-1 space-y-2">
        <div className="flex flex-wrap justify-between gap-x-3">
          <h2 className="font-semibold">{clinic.name}</h2>
          <p className="text-muted">
            {progress ? `${progress.percentage}% done` : remote.isError && 'Connect to see its progress'}
          </p>
        </div>
        <Progress label={`Set-up of ${clinic.name}`} percentage={progress?.percentage ?? 0} />
      </div>
      <ButtonLink
        look={progress && !progress.steps.finished ? 'primary' : 'secondary'}
        className="w-24"
        aria-label={`${action} ${clinic.name}`}
        to={pathTo('drugbook-clinic-setup', { clinic: clinic.id })}
      >
        {action}
      </ButtonLink>
    </li>
  );
}

export default function SetupPage() {
  const clinics = useWorkspace().user.clinics.filter(({ capabilities }) => capabilities.includes('drugbook.record'));
  const { page } = useUrlState();
  return (
    <Page subtitle="Each clinic keeps its own register, with its own medicines, prescribers and opening balances.">
      {clinics.length === 0 ? (
        <Empty icon={Building2} title="You have no clinic yet">
          Ask your organisation’s owner to assign you to one.
        </Empty>
      ) : (
        <ul className="card divide-y divide-line">
          {clinics.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((clinic) => (
            <ClinicProgress key={clinic.id} clinic={clinic} />
          ))}
        </ul>
      )}
      <Pagination total={clinics.length} />
    </Page>
  );
}
