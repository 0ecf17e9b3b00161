import { useEffect } from 'react';
import { REACH } from '#domain/access/roles';
import * as api from '#domain/insights/public';
import { useWorkspace } from '../../../app/context';
import { useSyncStatus } from '../../../app/shell/sync-status';
import { readAgain, useApi } from '../../../data/use-api';
import { OnlineResult } from '../../../ui/online-result';
import { Section } from '../../../ui/states';
import { AttentionTiles } from './attention';
import { Headlines } from './headlines';
import { type Asked, Panels } from './panel';

export const PERSONAL: Asked[] = [
  { metric: 'appointments', by: 'month', thenBy: 'visit', title: 'Appointments, new and returning' },
  { metric: 'areas-treated', by: 'area', top: 5, title: 'Top five areas' },
];

const BUSINESS: Asked[] = [
  { metric: 'appointments', by: 'month', thenBy: 'visit', title: 'Appointments, new and returning' },
  { metric: 'appointments', by: 'clinic', top: 8 },
  { metric: 'spend', by: 'month' },
  { metric: 'wastage', by: 'product', top: 5 },
];

/** Whose figures someone's dashboard shows. */
function useSubject() {
  const { user, clinic } = useWorkspace();
  const { userRole, capabilities, profession, id } = user;
  const personal = { panels: PERSONAL, whose: 'Your own treatments' };
  if (userRole === 'doctor')
    return {
      ...personal,
      contract: api.getDoctorDashboard,
      narrowed: { doctor: id },
      whose: 'Treatments under your scripts',
    };
  if (REACH[userRole] === 'platform' && capabilities.includes('insights.read'))
    return { panels: BUSINESS, contract: api.getPlatformDashboard, narrowed: {}, whose: 'The whole platform' };
  if (!capabilities.includes('insights.read') || (userRole === 'nurse' && profession))
    return { ...personal, contract: api.getNurseDashboard, narrowed: { nurse: id } };
  if (REACH[userRole] === 'organisation' || !clinic)
    return { panels: BUSINESS, contract: api.getFranchiseDashboard, narrowed: {}, whose: 'All your clinics' };
  const panels = BUSINESS.with(1, { metric: 'appointments', by: 'nurse' });
  return { panels, contract: api.getClinicDashboard, narrowed: { clinic: clinic.id }, whose: clinic.name };
}

/** Work that was charted offline counts once it has been sent, so the figures are read again then. */
function useRereadOnceSent(names: string[]): void {
  const [isWaiting, key] = [useSyncStatus().unsent > 0, names.join()];
  useEffect(() => {
    if (!isWaiting) return undefined;
    return () => void readAgain(...key.split(','));
  }, [isWaiting, key]);
}

export default function Dashboard() {
  const { contract, narrowed, panels, whose } = useSubject();
  const { clinic }: api.Narrowing = narrowed;
  useRereadOnceSent([contract.name, api.getFigures.name]);
  return (
    <OnlineResult query={useApi(contract, { clinic })}>
      {({ attention, headlines }) => (
        <div className="space-y-6">
          <AttentionTiles attention={attention} at={clinic} />
          <Section title="The last 30 days" note={whose}>
            <Headlines figures={headlines} />
          </Section>
          <Section title="The last twelve months">
            <Panels panels={panels} narrowed={narrowed} />
          </Section>
        </div>
      )}
    </OnlineResult>
  );
}
