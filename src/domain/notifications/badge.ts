import * as z from 'zod';
import { defineContract } from '../api/contract';

// Apart from the other contracts, because the shell loads this one.
export const countNewNotifications = defineContract({
  name: 'countNewNotifications',
  summary: 'Count the caller’s unread notifications since the badge was last cleared',
  method: 'GET',
  path: '/api/v1/notifications/getCmsNotificationsBatchCount',
  access: 'signed-in',
  input: z.object({}),
  output: z.object({ count: z.int() }),
});
