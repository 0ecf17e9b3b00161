import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, use } from 'react';
import { useLocation } from 'react-router';
import { hasStatus } from '../data/api-client';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { OnlineResult } from '../ui/online-result';
import { type Workspace, WorkspaceContext } from './context';
import { PlainPage } from './plain-page';

export const isRefusal = (error: unknown) => hasStatus(error, 403, 404, 422);

/** If someone else has decided meanwhile, reading the request again shows who. */
export async function decideAndReread(deciding: Promise<unknown>, query: UseQueryResult): Promise<void> {
  await deciding.catch((error: unknown) => {
    if (!hasStatus(error, 409)) throw error;
  });
  await query.refetch();
}

interface DecisionLinkProps<Request> {
  token: string;
  /** Reads the request with the token. */
  query: UseQueryResult<Request>;
  /** What someone who is signed in gets in place of a link that does not work. */
  signedIn: (workspace: Workspace) => ReactNode;
  children: (request: Request) => ReactNode;
}

/** The page that an approver's email links to. With no working link, only a sign-in shows anything. */
export function DecisionLinkPage<Request>({ token, query, signedIn, children }: DecisionLinkProps<Request>) {
  const workspace = use(WorkspaceContext);
  const { pathname } = useLocation();
  function content() {
    if (token && !isRefusal(query.error)) return <OnlineResult query={query}>{children}</OnlineResult>;
    if (workspace) return signedIn(workspace);
    const fault = hasStatus(query.error, 403) ? 'This link has expired' : 'This link is not valid';
    return (
      <>
        <Notice tone="warning" title={token ? fault : 'Open the link in your email'}>
          If you work at the clinic, sign in to see the request.
        </Notice>
        <ButtonLink look="primary" to={`/login?to=${encodeURIComponent(pathname)}`}>
          Sign in
        </ButtonLink>
      </>
    );
  }
  return <PlainPage wide>{content()}</PlainPage>;
}
