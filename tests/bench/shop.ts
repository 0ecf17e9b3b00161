import assert from 'node:assert/strict';
import { Agent, request } from 'node:http';
import { randomUUID } from 'node:crypto';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { DEMO_PASSWORD } from '#server/demo/network';
import { BRANDS, CATEGORIES, SUPPLIERS } from '#server/demo/store';
import { type Case, interleave, type Result } from './results';
import type { Rig } from './rig';
import { BOOKS } from './seed';

const [FEW, MANY] = [1000, 10_000];
const [CONNECTIONS, PAGE, SECONDS] = [10, 24, 2];
/** Surry Hills has an account level and price adjustments of its own. */
const { account, clinic } = BOOKS.large;

export async function growTo(rig: Rig, size: number): Promise<string[]> {
  await rig.query(
    `with head as (update sync_counters set version = version + 1, tag = gen_random_uuid(), changed_at = '{}' where organisation_id = $1 returning version),
       made as (
         insert into store_products (id, organisation_id, version, name, slug, description, type, supplier_id, brand_id, position, added_at)
         select gen_random_uuid(), $1, version, 'Bench product ' || n, 'bench-' || n, repeat('Words about it. ', 12), 'Consumable', $2, $3, n, now()
         from head, generate_series((select count(*) + 1 from store_products where active), $5::int) n returning *),
       filed as (insert into store_product_categories (product_id, category_id) select id, $4 from made)
     insert into store_variants (id, organisation_id, version, name, product_id, sku, price_cents)
     select gen_random_uuid(), $1, version, '', id, slug, 500 + position from made`,
    PLATFORM_ID,
    SUPPLIERS.kestrel.id,
    BRANDS.clearfield.id,
    CATEGORIES.preparation.id,
    size,
  );
  await rig.query(
    'insert into sync_history select organisation_id, version, tag from sync_counters on conflict do nothing',
  );
  await rig.query('vacuum analyze');
  return (
    await rig.query(`select (array_agg(id order by id))[1:50] as ids from store_variants where sku like 'bench-%'`)
  ).ids;
}

interface Call {
  url: string;
  body?: object;
  token?: string;
}

const send = (agent: Agent | undefined, { url, body, token }: Call) =>
  new Promise<string>((resolve, reject) => {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const sending = request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
      let text = '';
      response
        .on('data', (chunk) => (text += chunk))
        .on('end', () => (response.statusCode === 200 ? resolve(text) : reject(new Error(text))));
    });
    sending.on('error', reject).end(body && JSON.stringify(body));
  });

/** Answers a second, with each connection making its next call as soon as it has one. */
async function rateOf(next: (turn: number) => Call): Promise<number> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  const start = performance.now();
  let turns = 0;
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      while (performance.now() - start < SECONDS * 1000) await send(agent, next(turns++));
    }),
  );
  agent.destroy();
  return (turns * 1000) / (performance.now() - start);
}

export const shop: Case = {
  books: [],
  async run(rig, rounds) {
    const once = async (call: Call) => JSON.parse(await send(undefined, call)).data;
    const signedIn = await once({
      url: `${rig.product}/api/v1/admins/auth/login`,
      body: { email: account.email, password: DEMO_PASSWORD },
    });
    const token = signedIn.token.accessToken;
    const page = (turn: number) => ({
      token,
      url: `${rig.product}/api/v1/clinics/products?clinicId=${clinic.id}&limit=${PAGE}&page=${1 + (turn % 40)}`,
    });
    const results: Result[] = [];
    for (const size of [FEW, MANY]) {
      const variants = await growTo(rig, size);
      const add = (turn: number) => ({
        token,
        url: `${rig.product}/api/v1/clinics/addProductStoreInCart`,
        body: {
          id: randomUUID(),
          clinicId: clinic.id,
          productStoreId: variants[turn % variants.length],
          quantity: 1 + (turn % 7),
        },
      });
      const { items, total } = await once(page(39));
      assert.ok(
        items.length === PAGE &&
          total > size - 10 &&
          items.every(({ variants: [one] }) => one.unitCents < one.listCents),
      );
      const reads = await interleave(
        rounds,
        () => rateOf(page),
        () => rateOf(() => ({ url: `${rig.bare}/products` })),
      );
      const writes = await interleave(
        rounds,
        () => rateOf(add),
        () => rateOf(() => ({ url: `${rig.bare}/entries`, body: { id: randomUUID() } })),
      );
      const cart = await once({ token, url: `${rig.product}/api/v1/clinics/getCartProductStore` });
      assert.ok(variants.every((id) => cart.items.some(({ productStoreId }) => productStoreId === id)));

      const [smallReads, smallWrites] = results;
      const of = `${size.toLocaleString('en-AU')} products${smallReads ? ` against ${FEW.toLocaleString('en-AU')}` : ''}`;
      results.push(
        {
          work: `A page of 24, with ${of}`,
          unit: 'a second',
          ...reads,
          ...(smallReads ? { baseline: smallReads.measured, atLeast: 0.5 } : { atLeast: 0.25 }),
        },
        {
          work: `Add to cart, with ${of}`,
          unit: 'a second',
          ...writes,
          ...(smallWrites && { baseline: smallWrites.measured }),
          atLeast: 0.5,
        },
      );
    }
    return results;
  },
};
