import { Merge, UsersRound } from 'lucide-react';
import { useState } from 'react';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { listDuplicates, markDistinct, type PatientDetail } from '#domain/patients/contracts';
import { patientName } from '#domain/patients/patient';
import { WithClinic } from '../../../app/clinic-page';
import { useClinic } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { explain } from '../../../ui/explain';
import { Pagination } from '../../../ui/list-controls';
import { OnlineResult } from '../../../ui/online-result';
import { Empty, Section } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';
import { Comparison, MergeDialog } from '../merge-dialog';

function Pair({ reason, earlier, later }: { reason: string; earlier: PatientDetail; later: PatientDetail }) {
  const { timeZone } = useClinic();
  const [merging, setMerging] = useState(false);
  const dismiss = useApiAction(markDistinct);
  const added = ({ createdAt, clinicName }: PatientDetail) =>
    `added ${formatDay(dayIn(createdAt, timeZone))} at ${clinicName}`;
  const onError = (error: unknown) => announce({ tone: 'danger', title: 'Not saved', detail: explain(error) });
  const actions = (
    <>
      <Button onClick={() => dismiss.mutate({ patientId: earlier.id, otherId: later.id }, { onError })}>
        Different people
      </Button>
      <Button icon={Merge} onClick={() => setMerging(true)}>
        Merge
      </Button>
    </>
  );
  return (
    <Section title={patientName(earlier)} note={`These have ${reason}.`} actions={actions}>
      <Comparison
        label={`Records of ${patientName(earlier)}`}
        columns={{ [`First, ${added(earlier)}`]: earlier, [`Second, ${added(later)}`]: later }}
      />
      {merging && <MergeDialog first={earlier} second={later} onClose={() => setMerging(false)} />}
    </Section>
  );
}

function DuplicatesPage() {
  const query = useApi(
    listDuplicates,
    { organisationId: useClinic().organisationId, page: useUrlState().page },
    { keep: true },
  );
  return (
    <Page subtitle="Records that may be of the same person">
      <OnlineResult query={query}>
        {({ items, total }) => (
          <div className="space-y-8">
            {total === 0 && (
              <Empty icon={UsersRound} title="No likely duplicates">
                To merge two records that do not look alike, open one of them.
              </Empty>
            )}
            {items.map((pair) => (
              <Pair key={pair.earlier.id + pair.later.id} {...pair} />
            ))}
            <Pagination total={total} />
          </div>
        )}
      </OnlineResult>
    </Page>
  );
}

export default function DuplicatesScreen() {
  return (
    <WithClinic>
      <DuplicatesPage />
    </WithClinic>
  );
}
