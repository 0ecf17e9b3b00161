import { use } from 'react';
import { Navigate, useParams } from 'react-router';
import { decideByRequestLink, getInventoryRequest, openRequestLink } from '#domain/inventory/contracts';
import { pathIn, WorkspaceContext } from '../../../app/context';
import { PlainPage } from '../../../app/plain-page';
import { call, hasStatus } from '../../../data/api-client';
import { device } from '../../../data/this-device';
import { useApi } from '../../../data/use-api';
import { ButtonLink } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { useUrlState } from '../../../ui/url-state';
import { type Decision, DecisionForm } from '../decision';
import { RequestSummary } from '../request-summary';

const isRefusal = (error: unknown) => hasStatus(error, 403, 404, 422);

/** With no working link, only a sign-in shows anything. */
function WithoutLink({ requestId, reason }: { requestId: string; reason: string }) {
  const workspace = use(WorkspaceContext);
  const query = useApi(getInventoryRequest, { requestId }, { enabled: workspace !== undefined });
  if (!workspace) {
    return (
      <>
        <Notice tone="warning" title={reason}>
          If you work at the clinic, sign in to see the request.
        </Notice>
        <ButtonLink look="primary" to={`/login?to=${encodeURIComponent(`/inventory-request/${requestId}`)}`}>
          Sign in
        </ButtonLink>
      </>
    );
  }
  if (isRefusal(query.error)) {
    return (
      <Notice tone="warning" title="That request was not found">
        It may belong to a clinic that this account cannot see.
      </Notice>
    );
  }
  return (
    <OnlineResult query={query}>
      {({ clinicId }) => (
        <Navigate replace to={pathIn(workspace.area, 'inventory', { clinic: clinicId, view: 'requests' })} />
      )}
    </OnlineResult>
  );
}

function WithLink(link: { requestId: string; token: string }) {
  const query = useApi(openRequestLink, link);
  if (query.error && isRefusal(query.error)) {
    const expired = hasStatus(query.error, 403);
    return (
      <WithoutLink requestId={link.requestId} reason={expired ? 'This link has expired' : 'This link is not valid'} />
    );
  }

  async function decide(decision: Decision): Promise<void> {
    // If someone else has decided meanwhile, reading it again shows who.
    await call(device.transport, decideByRequestLink, { ...link, ...decision }).catch((error: unknown) => {
      if (!hasStatus(error, 409)) throw error;
    });
    await query.refetch();
  }

  return (
    <OnlineResult query={query}>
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
              <DecisionForm onDecide={decide} />
            </>
          )}
        </>
      )}
    </OnlineResult>
  );
}

export default function LinkPage() {
  const { requestId = '' } = useParams();
  const token = useUrlState().get('token');
  return (
    <PlainPage wide>
      {token ? (
        <WithLink requestId={requestId} token={token} />
      ) : (
        <WithoutLink requestId={requestId} reason="Open the link in your email" />
      )}
    </PlainPage>
  );
}
