import type { Feature } from '#server/platform/feature';
import { alertHandlers } from './alerts';
import { catalogueHandlers } from './catalogue';
import { enquiryHandlers, events } from './enquiries';
import { orderAgainHandler } from './order-again';
import { pageHandlers } from './pages';
import { syncedTables } from './synced';
import { termsHandlers } from './terms';

export { saveAlert } from './alerts';
export { savePage } from './pages';
export { productEnquiries } from './tables';

export const shopFeature: Feature = {
  handlers: [
    ...catalogueHandlers,
    ...termsHandlers,
    ...pageHandlers,
    ...alertHandlers,
    ...enquiryHandlers,
    orderAgainHandler,
  ],
  syncedTables,
  events,
};
