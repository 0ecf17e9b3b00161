import { randomUUID } from 'node:crypto';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { openDevice, transact } from '#client/data/device';
import { drain } from '#client/data/drain';
import { readRows } from '#client/data/local-reads';
import { saveOperation } from '#client/data/outbox';
import { pull } from '#client/data/pull';
import { signIn } from '#client/data/session';
import { catalogue as productCatalogue } from '#domain/catalogue';
import { DEMO_PASSWORD } from '#server/demo/network';
import { asForm } from './media';

export type Link = (request: { url: string; init: RequestInit }, deliver: () => Promise<Response>) => Promise<Response>;

export const GOOD_LINK: Link = (_, deliver) => deliver();
export const NO_LINK: Link = () => Promise.reject(new TypeError('Failed to fetch'));
export const LOSES_REPLIES: Link = (request, deliver) => deliver().then(() => NO_LINK(request, deliver));

/** A link that is good but for the calls whose path ends like this. */
export const onlyFor =
  (ending: string, link: Link): Link =>
  (request, deliver) =>
    request.url.endsWith(ending) ? link(request, deliver) : deliver();

/**
 * The real device code on fake-indexeddb, with a cookie jar. `link` stands between it and `server.app`, and `skew` is
 * how wrong its clock is. Any of the three can be replaced at any time.
 */
export function newTablet(server, catalogue = productCatalogue) {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const cookies = new Map<string, string>();

  async function deliver(url, { method, headers, body }: RequestInit, sent) {
    const form = body instanceof FormData ? await asForm(body) : undefined;
    const reply = await tablet.server.app.inject({
      method,
      url,
      payload: form?.payload ?? body,
      cookies: sent,
      headers: { ...Object.fromEntries(new Headers(headers)), ...form?.headers },
    });
    const response = new Response(reply.rawPayload, { status: reply.statusCode });
    return Object.assign(response, { cookies: reply.cookies });
  }

  const fetchOver = (link?: Link) => async (url, init) => {
    const sent = Object.fromEntries(cookies);
    const response = await (link ?? tablet.link)({ url, init }, () => deliver(url, init, sent));
    for (const { name, value } of Reflect.get(response, 'cookies') ?? []) cookies.set(name, value);
    return response;
  };

  /** Another tab, or the service worker: the same storage and cookies, and its own memory and perhaps link. */
  const openTab = (link?: Link) =>
    openDevice({
      catalogue,
      loadRules: async () => catalogue,
      storage,
      transport: { origin: '', fetch: fetchOver(link) },
      clock: () => Date.parse(tablet.server.services.now()) + tablet.skew,
    });

  const tablet = {
    server,
    link: GOOD_LINK,
    skew: 0,
    storage,
    openTab,
    device: openTab(),
    read: (work) => transact(tablet.device, 'r', work),
    async signIn(login) {
      await signIn(tablet.device, {
        email: `${login}@demo.example`,
        password: DEMO_PASSWORD,
        deviceName: 'Test tablet',
      });
      await tablet.sync();
      return tablet;
    },
    /** Saves as the active user at their chosen clinic, and gives the operation's id with the outcome. */
    async save(command, payload, { id = randomUUID(), ...more } = {}) {
      const { user, clinicId } = await tablet.read((tables) => tables.get('session'));
      return { id, ...(await saveOperation(tablet.device, { user, clinicId, ...more }, { id, command, payload })) };
    },
    async sync() {
      await drain(tablet.device);
      await pull(tablet.device);
    },
    rows: (collection, where?) => tablet.read((tables) => readRows(tables, collection, where)),
    outbox: () => tablet.read((tables) => tables.outbox.toArray()),
  };
  return tablet;
}
