import '#client/data/configure-zod';
import { Queue } from 'workbox-background-sync';
import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { transact } from '#client/data/device';
import { checkForRestore, drain } from '#client/data/drain';
import { device, OUTBOX_QUEUE } from '#client/data/this-device';
import { sendFiles } from '#client/data/upload-sender';
import { countUnsentFiles } from '#client/data/upload-tables';
import { inSendingTurn, inUploadTurn } from '#client/data/turns';
import { listenForPushes } from './push';

declare const self: ServiceWorkerGlobalScope;

// oxlint-disable-next-line no-underscore-dangle -- the build replaces this name with the list of files to install
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
clientsClaim();
listenForPushes();

// Where a browser has static routes, API calls pass the worker by. One that woke it could hold up its replacement.
self.addEventListener('install', (event) => {
  const addRoutes: unknown = Reflect.get(event, 'addRoutes');
  if (typeof addRoutes !== 'function') return;
  const route = { condition: { urlPattern: '/api/*' }, source: 'network' };
  event.waitUntil(Promise.resolve(addRoutes.call(event, route)).catch(() => undefined));
});

// Nothing under /api has a route here, so no API answer is ever cached.
registerRoute(new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: [/^\/api\//] }));
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/assets/'),
  new CacheFirst({
    cacheName: 'office-screens',
    plugins: [
      new ExpirationPlugin({ maxEntries: 400, purgeOnQuotaError: true }),
      // A Wi-Fi login page answers every address with its HTML.
      {
        cacheWillUpdate: async ({ response }) =>
          response.ok && !response.headers.get('content-type')?.includes('html') ? response : null,
      },
    ],
  }),
);

/** Sending files begins by draining the outbox. */
async function sendEverything(): Promise<void> {
  const files = await transact(device, 'r', countUnsentFiles);
  await sendFiles(device, { letRecordsGo: () => inSendingTurn(() => drain(device)), inTurn: inUploadTurn });
  // No pull follows here, so an empty push tells the list of devices that the files have left.
  if (files > 0) await checkForRestore(device);
}

// The queue never holds a request: it is only the browser's way to wake the drain. A rejection asks to be woken again.
export const queue = new Queue(OUTBOX_QUEUE, { onSync: sendEverything });

self.addEventListener('message', (event) => {
  if (Reflect.get(Object(event.data), 'type') === 'SKIP_WAITING') void self.skipWaiting();
});
