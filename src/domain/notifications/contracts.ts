import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { listOf, paging, switchValue } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';

const BASE = '/api/v1/notifications';

const notification = z.object({
  id: z.string(),
  _id: z.string(),
  event: z.string(),
  title: z.string(),
  body: z.string(),
  /** The name of the screen that it leads to, and the values for that screen's address. */
  screen: z.string().nullable(),
  screenValues: z.record(z.string(), z.string()),
  createdAt: z.string(),
  readAt: z.string().nullable(),
});
export type Notification = z.infer<typeof notification>;

export const listNotifications = defineContract({
  name: 'listNotifications',
  summary: 'List the caller’s notifications, newest first',
  method: 'GET',
  path: `${BASE}/cms/paginate`,
  aliases: [{ method: 'GET', path: `${BASE}/getCmsNotifications` }],
  access: 'signed-in',
  input: z.object({ unread: switchValue.optional(), ...paging }),
  output: listOf(notification).extend({ unread: z.int(), emailRoute: z.enum(['smtp', 'mailbox', 'none']) }),
});

export const readNotification = defineContract({
  name: 'readNotification',
  summary: 'Mark one of the caller’s notifications as read',
  method: 'PATCH',
  path: `${BASE}/{id}/read`,
  access: 'signed-in',
  input: z.object({ id }),
  output: notification,
});

export const readAllNotifications = defineContract({
  name: 'readAllNotifications',
  summary: 'Mark all of the caller’s notifications as read',
  method: 'POST',
  path: '/api/v2/notifications/read',
  access: 'signed-in',
  input: z.object({}),
  output: z.object({ read: z.int() }),
});

export const clearNotificationBadge = defineContract({
  name: 'clearNotificationBadge',
  summary: 'Set the caller’s badge to zero. Their notifications stay unread',
  method: 'POST',
  path: `${BASE}/clearCmsNotificationBadge`,
  access: 'signed-in',
  input: z.object({}),
  output: z.object({ cleared: z.int() }),
});

export const listMailbox = defineContract({
  name: 'listMailbox',
  summary: 'List the emails that the demo would have sent, optionally searching their addresses. Outside the demo, 404',
  method: 'GET',
  path: '/api/v2/demo/mailbox',
  access: 'public',
  input: z.object({ search: optionalText(254).optional(), ...paging }),
  output: listOf(
    z.object({
      id: z.string(),
      recipient: z.string(),
      subject: z.string(),
      body: z.string(),
      action: z.string().nullable(),
      url: z.string().nullable(),
      /** The name of its PDF, which only someone who may read the patient can open. */
      attachment: z.string().nullable(),
      createdAt: z.string(),
    }),
  ),
});

export const getEmailAttachment = defineContract({
  name: 'getEmailAttachment',
  summary: 'The PDF that was emailed to a patient, as it was sent. The id is the aftercare request’s or signed form’s',
  method: 'GET',
  path: '/api/v2/emails/{id}/attachment',
  access: { anywhere: 'patients.read' },
  input: z.object({ id }),
  output: new Media('application/pdf'),
  readsPatients: true,
});
