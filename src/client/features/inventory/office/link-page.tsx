import { Navigate, useParams } from 'react-router';
import { decideByRequestLink, getInventoryRequest, openRequestLink } from '#domain/inventory/contracts';
import { pathIn } from '../../../app/context';
import { decideAndReread, DecisionLinkPage, isRefusal } from '../../../app/decision-link';
import type { Area } from '../../../app/screen';
import { call } from '../../../data/api-client';
import { device } from '../../../data/this-device';
import { useApi } from '../../../data/use-api';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { useUrlState } from '../../../ui/url-state';
import { type Decision, RequestDecision } from '../decision';
import { RequestSummary } from '../request-summary';

function InApp({ requestId, area }: { requestId: string; area: Area }) {
  const query = useApi(getInventoryRequest, { requestId });
  if (isRefusal(query.error)) {
    return (
      <Notice tone="warning" title="That request was not found">
        It may belong to a clinic that this account cannot see.
      </Notice>
    );
  }
  return (
    <OnlineResult query={query}>
      {({ clinicId }) => <Navigate replace to={pathIn(area, 'inventory', { clinic: clinicId, view: 'requests' })} />}
    </OnlineResult>
  );
}

export default function LinkPage() {
  const { requestId = '' } = useParams();
  const token = useUrlState().get('token') ?? '';
  const query = useApi(openRequestLink, { requestId, token }, { enabled: token !== '' });
  const decide = (decision: Decision) =>
    decideAndReread(call(device.transport, decideByRequestLink, { requestId, token, ...decision }), query);
  return (
    <DecisionLinkPage token={token} query={query} signedIn={({ area }) => <InApp requestId={requestId} area={area} />}>
      {(request) => (
        <>
          {request.status !== 'pending' && (
            <Notice alert title={`This request has been ${request.status}`}>
              There is nothing more to do here.
            </Notice>
          )}
          <RequestSummary request={request} title={request.clinicName} timeZone={request.timeZone} />
          {request.status === 'pending' && (
            <>
              <p className="text-muted">Your decision is recorded under the name {request.approverName}.</p>
              <RequestDecision onDecide={decide} />
            </>
          )}
        </>
      )}
    </DecisionLinkPage>
  );
}
