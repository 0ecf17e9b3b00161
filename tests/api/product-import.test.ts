import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test } from 'vitest';
import { readProductList } from '#domain/merchandise/product-list';
import { asForm } from '../support/media';
import { serverForFile } from '../support/server';
import { backOffice, PRODUCTS, STORE } from './support/back-office';
import { ok } from './support/drugbook';

const server = serverForFile();
let admin;
beforeAll(async () => void (admin = await server.as('admin')));

async function importing(file, fields = {}) {
  const { payload, headers } = await asForm({ ...fields, file: new Blob([file]) });
  return admin.post(`${STORE}/products/import`, payload, headers);
}
const found = async (search: string) => (await ok(admin.get(`${PRODUCTS}/list`, { search, sort: 'name' }))).items;
const exported = async () => (await admin.get(`${STORE}/products/export`)).response.body;
const problems = ({ rows }) =>
  Object.fromEntries(rows.filter((row) => row.problems.length > 0).map((row) => [row.line, row.problems.join(' ')]));
const saying = (text: string) => expect.stringContaining(text);

test('a list is previewed, imported once, and then repriced without touching stock', async () => {
  const sample = await readFile('docs/samples/products.csv');
  expect(await ok(importing(sample, { dryRun: 'true' }))).toMatchObject({ imported: false, ready: 4, bad: 0 });
  expect(await found('Gowns')).toEqual([]);
  expect(await ok(importing(sample))).toMatchObject({ imported: true, ready: 4 });
  const gowns = await found('Gowns');
  expect(gowns).toMatchObject([
    {
      slug: 'paper-gowns',
      brandName: 'Clearfield',
      categoryIds: [expect.any(String)],
      variants: [
        { name: 'Small', priceCents: 4250, onHand: 120 },
        { name: 'Large', priceCents: 4495 },
      ],
    },
  ]);
  expect(await found('Clinic Pack')).toMatchObject([
    { prescriptionOnly: true, variants: [{ priceCents: 134_000, packQuantity: '10' }] },
  ]);
  expect(await ok(importing(sample))).toMatchObject({ ready: 0, already: 4 });
  expect(await found('Gowns')).toEqual(gowns);

  const repriced = await ok(
    importing('Spring prices\n\nStock;PRICE;sku\n999;1.234,50;cf-gwn-s\n;44,95;CF-GWN-L\n999;1.279,45;Total\n'),
  );
  expect(repriced).toMatchObject({
    ready: 1,
    bad: 0,
    already: 1,
    rows: [{ warnings: ['Its price was $42.50.', saying('Its stock stays 120')] }, {}],
  });
  expect(await found('Gowns')).toMatchObject([
    {
      brandName: 'Clearfield',
      variants: [{ sku: 'CF-GWN-S', priceCents: 123_450, onHand: 120 }, { priceCents: 4495 }],
    },
  ]);
});

test('each bad row is named, and stops the rest unless they are asked for', async () => {
  const file = `SKU,Product,Variant,Price,Supplier,Brand,Medicine,Pack quantity,Minimum quantity
    G-1,Good One,,5,Kestrel Medical Supplies
    D-1,Twice,A,5,Kestrel Medical Supplies
    d-1,Twice,B,5,Kestrel Medical Supplies
    N-1,,,5
    N-2,Near,,5,Kestrel
    AUR-100,Something Else,,5
    N-3,Dear,,1.005,Kestrel Medical Supplies
    N-4,Vials,,5,Corella Pharma,,Aurelox 100,2 vials
    N-5,Split,A,5,Corella Pharma,Aurelox
    N-6,Split,B,5,Corella Pharma,Dewline
    N-7,Nitrile Gloves,Small,5,Kestrel Medical Supplies
    N-8,Lip Treatment Kit,Second,5,Corella Pharma
    1.23E+11,Barcode,,5,Corella Pharma
    N-9,Halves,,5,Corella Pharma,,,,1.5
    N-10,Good One,,5,Corella Pharma`;
  const stopped = await ok(importing(file));
  expect(problems(stopped)).toEqual({
    3: saying('also on line 4'),
    4: saying('also on line 3'),
    5: saying('enter its product and supplier'),
    6: saying('Write Kestrel Medical Supplies if you mean that'),
    7: saying('This SKU is of Aurelox 100'),
    8: saying('Price: “1.005”'),
    9: saying('is counted in units'),
    11: saying('Brand: Line 10'),
    12: saying('CF-GLV-S'),
    13: saying('is a bundle'),
    14: saying('shortened'),
    15: saying('Minimum quantity: Must be a whole number'),
  });
  expect([stopped.imported, await found('Good One')]).toEqual([false, []]);
  expect(await ok(importing(file, { skipBadRows: 'true' }))).toMatchObject({ imported: true, ready: 3, bad: 12 });
  expect((await found('Good One')).map(({ slug }) => slug).toSorted()).toEqual(['good-one', 'good-one-2']);
  expect(problems(await ok(importing('SKU,Price,Medicine\nAUR-100,5,Calmyra 300', { dryRun: 'true' })))).toEqual({
    2: saying('Enter the pack quantity'),
  });
  expect((await importing('SKU,Price (inc GST)\nG-1,5.50')).body.msg).toContain('without GST');
});

test('rows of one product must agree, even when only their SKUs say which product that is', async () => {
  const variants = ['T-1', 'T-2'].map((sku) => ({ sku, name: sku, priceCents: 500 }));
  await backOffice(admin).product({ name: 'Taxed pair', variants });
  const between = Array.from({ length: 500 }, (_, at) => `NONE-${at},5`);
  for (const rows of [[], between]) {
    const result = await ok(importing(['SKU,Price,Tax', 'T-1,6,GST', ...rows, 'T-2,6,GST-free'].join('\n')));
    expect([result.imported, result.bad]).toEqual([false, rows.length + 1]);
  }
  expect(problems(await ok(importing('SKU,Price,Hidden\nT-1,6,Yes\nT-2,6,No')))).toEqual({
    3: saying('Hidden: Line 2 gives this product another'),
  });
  expect(await found('Taxed pair')).toMatchObject([{ taxCode: 'gst', hidden: false }]);
});

test('an export imports as no change, formulas and line breaks included', async () => {
  await backOffice(admin).product({
    name: '=SUM(A1)',
    description: 'One line.\n\n- Another; with "quotes"',
    variant: { name: 'None', sku: '-007' },
  });
  const file = await exported();
  expect(file).toContain("'-007,'=SUM(A1),None,10.00");
  const result = await ok(importing(file));
  expect(result).toMatchObject({ ready: 0, bad: 0, already: readProductList(Buffer.from(file)).rows.length });
  expect(result.rows.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(await exported()).toBe(file);
});

test('a list longer than a chunk keeps each product whole, and in the order of the file', async () => {
  const rows = ['A', 'B'].flatMap((size) =>
    Array.from({ length: 510 }, (_, at) => `L-${at}${size},Long ${at},${size},1,Corella Pharma,Toxins`),
  );
  expect(await ok(importing(['SKU,Product,Variant,Price,Supplier,Category', ...rows].join('\n')))).toMatchObject({
    ready: 1020,
  });
  const last = await ok(admin.get(`${PRODUCTS}/list`, { search: 'Long', page: 51 }));
  expect([last.total, last.items.at(-1)]).toMatchObject([
    510,
    { name: 'Long 509', variants: [{ name: 'A' }, { name: 'B' }] },
  ]);
  const filed = await ok(admin.get(`${PRODUCTS}/ordersByCategory`, { categoryId: last.items[0].categoryIds[0] }));
  expect(filed.items.slice(-510).map(({ name }) => name)).toEqual(Array.from({ length: 510 }, (_, at) => `Long ${at}`));
});
