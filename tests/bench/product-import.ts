import assert from 'node:assert/strict';
import { ACCOUNTS, DEMO_PASSWORD } from '#server/demo/network';
import { CATEGORIES, SUPPLIERS } from '#server/demo/store-range';
import { type Case, interleave } from './results';
import type { Rig } from './rig';

const [FEW, MANY] = [1000, 10_000];
const HEADER = 'SKU,Product,Price,Supplier,Brand,Categories,Description,Stock';

function listOf(size: number): Blob {
  const filed = Object.values(CATEGORIES);
  const rows = Array.from({ length: size }, (_, at) =>
    [
      `IMP-${at}`,
      `Imported ${at}`,
      `${5 + (at % 400)}.95`,
      SUPPLIERS.kestrel.name,
      'Clearfield',
      filed[at % filed.length].name,
      'Sterile. Box of 100.',
      at % 500,
    ].join(),
  );
  return new Blob([[HEADER, ...rows].join('\n')]);
}

/** So that every import starts from the same store. */
async function removeImported(rig: Rig): Promise<void> {
  const products = `select id from store_products where name like 'Imported %'`;
  for (const step of [
    // Skips the foreign keys' checks, which take longer than the deleting.
    'set session_replication_role = replica',
    `delete from store_stock where variant_id in (select id from store_variants where sku like 'IMP-%')`,
    ...['store_variants', 'store_product_categories'].map(
      (table) => `delete from ${table} where product_id in (${products})`,
    ),
    `delete from store_products where id in (${products})`,
    'reset session_replication_role',
    'vacuum analyze store_products, store_variants, store_stock, store_product_categories',
  ])
    await rig.query(step);
}

export const productImport: Case = {
  books: [],
  async run(rig, rounds) {
    const login = JSON.stringify({ email: ACCOUNTS.admin.email, password: DEMO_PASSWORD });
    const signedIn = await fetch(`${rig.product}/api/v1/admins/auth/login`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: login,
    });
    const headers = { authorization: `Bearer ${(await signedIn.json()).data.token.accessToken}` };
    const importing = (size: number) => async () => {
      const body = new FormData();
      body.append('file', listOf(size));
      const start = performance.now();
      const { data } = await (
        await fetch(`${rig.product}/api/v2/store/products/import`, { method: 'POST', headers, body })
      ).json();
      const took = performance.now() - start;
      assert.deepEqual([data.imported, data.ready], [true, size]);
      assert.deepEqual(await rig.query(`select count(*)::int as size from store_variants where sku like 'IMP-%'`), {
        size,
      });
      await removeImported(rig);
      return took;
    };
    const times = await interleave(rounds, importing(MANY), importing(FEW));
    return [{ work: 'Importing 10,000 products against 1,000', unit: 'ms', ...times, atMost: 12 }];
  },
};
