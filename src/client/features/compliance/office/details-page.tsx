import { ShieldQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { type Details, getComplianceDetails } from '#domain/compliance/contracts';
import { formatPeriod, month } from '#domain/compliance/periods';
import type { Compliance } from '#domain/compliance/records';
import { formatDay } from '#domain/kernel/dates';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { OnlineResult } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { StatusBadge } from '../status-badge';

/** The frame of an office screen about the clinic and period in the address. */
export function DetailsPage({ children }: { children: (details: Details, record: Compliance) => ReactNode }) {
  const { clinicId = '' } = useParams();
  const query = useApi(getComplianceDetails, { clinicId, period: month.safeParse(useUrlState().get('period')).data });
  const { data } = query;
  return (
    <Page subtitle={data && `${data.clinicName} · ${formatPeriod(data)}`} actions={data && <StatusBadge {...data} />}>
      <OnlineResult query={query}>
        {(details) =>
          details.compliance ? (
            children(details, details.compliance)
          ) : (
            <Empty icon={ShieldQuestionMark} title="The clinic has not started this period">
              Its due date is {formatDay(details.dueOn)}.
            </Empty>
          )
        }
      </OnlineResult>
    </Page>
  );
}
