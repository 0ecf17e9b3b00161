import { randomUUID } from 'node:crypto';
import { notifications } from '#server/features/notifications/tables';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
listNotifications             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
countNewNotifications         ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
clearNotificationBadge        ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
readNotification              ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
readAllNotifications          ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401
listMailbox                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
`;

export const inputs = {
  async readNotification({ server, account }) {
    const id = randomUUID();
    const words = { event: 'test', title: 'A title', body: 'A body', screenValues: {} };
    await server.db
      .insert(notifications)
      .values({ ...words, id, userId: account.id, createdAt: server.services.now() });
    return { id };
  },
  listMailbox: ({ account }) => ({ search: account.email }),
};
