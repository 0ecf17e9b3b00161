import type { Feature } from '#server/platform/feature';
import { sendEmail } from '#server/platform/mail/send';
import { handlers } from './handlers';
import { deliverNotice } from './notify';

export { defineEvent } from '#server/platform/mail/templates';
export { notify } from './notify';
export { type Recipient, usersAmong } from './recipients';

export const notifications: Feature = { handlers, syncedTables: [], jobs: [deliverNotice, sendEmail] };
