import { catalogue } from '#domain/catalogue';
import { openDevice } from './device';

export const device = openDevice({
  catalogue,
  transport: { origin: '', fetch: (url, init) => fetch(url, init) },
  clock: () => Date.now(),
});

export const OUTBOX_QUEUE = 'outbox';
