import { MailX } from 'lucide-react';
import { use } from 'react';
import { Link, Navigate } from 'react-router';
import { formatInstant } from '#domain/kernel/dates';
import { getEmailAttachment, listMailbox } from '#domain/notifications/contracts';
import { WorkspaceContext } from '../../../app/context';
import { PlainPage } from '../../../app/plain-page';
import { hasStatus } from '../../../data/api-client';
import { useApi } from '../../../data/use-api';
import { Pagination, SearchFilter } from '../../../ui/list-controls';
import { OnlineResult } from '../../../ui/online-result';
import { DownloadButton } from '../../../ui/download-button';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';

/** The demo may be reached at another address than the one that its emails name. */
function onThisSite(address: string): string {
  const { pathname, search } = new URL(address);
  return pathname + search;
}

/** It names a patient and what she was given, so the mailbox opens it only for her clinic's staff. */
function Attachment({ id, name }: { id: string; name: string }) {
  if (!use(WorkspaceContext))
    return <p className="text-muted">Attached: {name}. The clinic’s staff can open it after signing in.</p>;
  return (
    <DownloadButton contract={getEmailAttachment} input={{ id }}>
      {name}
    </DownloadButton>
  );
}

export default function MailboxPage() {
  const url = useUrlState();
  const query = useApi(listMailbox, { page: url.page, search: url.get('search') }, { keep: true });
  if (hasStatus(query.error, 404)) return <Navigate replace to="/pages/error-404" />;
  return (
    <PlainPage wide>
      <p className="text-muted">The demo sends no email. What it would have sent is here, for anyone to read.</p>
      <SearchFilter label="Sent to" />
      <OnlineResult query={query}>
        {({ items, total }) => (
          <>
            {total === 0 && (
              <Empty icon={MailX} title="No emails">
                Try another address, or come back after something has happened.
              </Empty>
            )}
            {items.map((email) => (
              <article
                key={email.id}
                aria-label={email.subject}
                className="space-y-1 border-t border-line pt-4 normal-nums!"
              >
                <h2 className="font-semibold">{email.subject}</h2>
                <p className="text-sm text-muted">
                  To {email.recipient}, {formatInstant(email.createdAt, 'Australia/Sydney')}
                </p>
                <p className="whitespace-pre-line">{email.body}</p>
                {email.url && (
                  <Link to={onThisSite(email.url)} className="link inline-flex min-h-12 items-center">
                    {email.action}
                  </Link>
                )}
                {email.attachment && <Attachment id={email.id} name={email.attachment} />}
              </article>
            ))}
            <Pagination total={total} />
          </>
        )}
      </OnlineResult>
    </PlainPage>
  );
}
