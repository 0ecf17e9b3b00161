import { useQuery } from '@tanstack/react-query';
import { BellOff, CheckCheck, ChevronRight, SlidersHorizontal } from 'lucide-react';
import { useEffect } from 'react';
import { Link, Navigate } from 'react-router';
import { formatInstant } from '#domain/kernel/dates';
import { countNewNotifications } from '#domain/notifications/badge';
import * as contracts from '#domain/notifications/contracts';
import { pathIn, routeOf, useWorkspace } from '../../../app/context';
import { Page } from '../../../app/page';
import { ScreenButton } from '../../../app/screen-link';
import { hasStatus } from '../../../data/api-client';
import { callAsUser } from '../../../data/session';
import { device } from '../../../data/this-device';
import { readAgain, useApi, useApiAction } from '../../../data/use-api';
import { Button, ButtonLink } from '../../../ui/button';
import { explain } from '../../../ui/explain';
import { Pagination, Tabs } from '../../../ui/list-controls';
import { Badge, Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';

const TABS = [
  { value: 'all', label: 'All' },
  { value: 'unread', label: 'Unread' },
];

/** Marks a notification as read and goes where it leads. Links in emails and in the list both come here. */
function Opening({ id }: { id: string }) {
  const { area } = useWorkspace();
  const query = useQuery({
    queryKey: [contracts.readNotification.name, id],
    queryFn: () => callAsUser(device, contracts.readNotification, { id }),
    gcTime: 0,
  });
  const list = pathIn(area, 'notifications', {});
  if (hasStatus(query.error, 404, 422)) {
    return (
      <Page>
        <Empty
          icon={BellOff}
          title="That is not one of your notifications"
          action={<ButtonLink to={list}>See yours</ButtonLink>}
        >
          An email’s link opens only for the person it was sent to.
        </Empty>
      </Page>
    );
  }
  return (
    <Page>
      <OnlineResult query={query}>
        {({ screen, screenValues }) => (
          <Navigate replace to={screen && routeOf(area, screen) ? pathIn(area, screen, screenValues) : list} />
        )}
      </OnlineResult>
    </Page>
  );
}

function Row({ id, title, body, createdAt, readAt }: contracts.Notification) {
  const zone = useWorkspace().clinic?.timeZone ?? 'Australia/Sydney';
  return (
    <li>
      <Link to={{ search: `open=${id}` }} className="flex items-center gap-3 px-4 py-3 hover:bg-wash">
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className={readAt ? 'font-medium' : 'font-semibold'}>{title}</span>{' '}
          {!readAt && <Badge tone="success">Unread</Badge>}
          <span className="block whitespace-pre-line text-muted">{body}</span>
          <span className="text-sm text-muted">{formatInstant(createdAt, zone)}</span>
        </span>
        <ChevronRight aria-hidden className="size-5 shrink-0 text-edge" />
      </Link>
    </li>
  );
}

function List() {
  const url = useUrlState();
  const unreadOnly = url.get('show') === 'unread';
  const query = useApi(
    contracts.listNotifications,
    { page: url.page, unread: unreadOnly ? 'true' : undefined },
    { keep: true },
  );
  const readAll = useApiAction(contracts.readAllNotifications);
  const { dataUpdatedAt } = query;
  useEffect(() => {
    if (!dataUpdatedAt) return;
    callAsUser(device, contracts.clearNotificationBadge, {})
      .then(() => readAgain(countNewNotifications.name))
      .catch(() => undefined);
  }, [dataUpdatedAt]);

  const onError = (error: unknown) =>
    announce({ tone: 'danger', title: 'Nothing was changed', detail: explain(error) });
  const actions = (
    <>
      {query.data?.emailRoute === 'mailbox' && <ButtonLink to="/mailbox">Demo mailbox</ButtonLink>}
      <ScreenButton screen="notification-settings" icon={SlidersHorizontal}>
        Email and push
      </ScreenButton>
      <Button icon={CheckCheck} disabled={!query.data?.unread} onClick={() => readAll.mutate({}, { onError })}>
        Mark all as read
      </Button>
    </>
  );
  return (
    <Page actions={actions}>
      <Tabs name="show" label="Show" value={unreadOnly ? 'unread' : 'all'} options={TABS} />
      <OnlineResult query={query}>
        {({ items, total, emailRoute }) => (
          <>
            {emailRoute === 'none' && (
              <Notice tone="warning">Email is not set up on this server, so these appear only here.</Notice>
            )}
            {total === 0 ? (
              <Empty icon={BellOff} title={unreadOnly ? 'Nothing is unread' : 'No notifications yet'}>
                Reminders and anything that needs your attention will appear here.
              </Empty>
            ) : (
              <ul aria-label="Notifications" className="card divide-y divide-line overflow-hidden">
                {items.map((item) => (
                  <Row key={item.id} {...item} />
                ))}
              </ul>
            )}
            <Pagination total={total} />
          </>
        )}
      </OnlineResult>
    </Page>
  );
}

export default function NotificationsPage() {
  const opening = useUrlState().get('open');
  return opening ? <Opening id={opening} /> : <List />;
}
