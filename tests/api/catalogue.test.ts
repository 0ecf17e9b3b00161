import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { areaId, TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS, ORGANISATIONS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { ENTRIES, ok, refusal, shelf } from './support/drugbook';
import { namesIn, newProduct } from './support/forms';

const server = serverForFile();
const ADMINS = '/api/v1/admins';
const PRODUCTS = '/api/v2/products';
const FIND = '/api/v1/nurses/treatmentPlan/findProduct';
const clinicId = CLINICS.surryHills.id;

test.each([
  [
    'family',
    `${ADMINS}/product-family/list`,
    `${ADMINS}/product-family/create`,
    'patch',
    `${ADMINS}/product-family/update`,
    `${ADMINS}/product-family/delete`,
  ],
  [
    'method',
    `${ADMINS}/product-methods`,
    `${ADMINS}/product-methods`,
    'patch',
    `${ADMINS}/product-methods`,
    `${ADMINS}/product-methods`,
  ],
  [
    'treatment type',
    '/api/v2/treatment-types',
    '/api/v2/treatment-types',
    'patch',
    '/api/v2/treatment-types',
    '/api/v2/treatment-types',
  ],
  [
    'area',
    `${ADMINS}/products/applicable-areas`,
    `${ADMINS}/applicable-areas/create`,
    'post',
    `${ADMINS}/applicable-areas/update`,
    `${ADMINS}/applicable-areas/delete`,
  ],
])('a %s is added once, renamed, archived and restored', async (_, list, create, method, update, archive) => {
  const admin = await server.as('admin');
  const fields = { id: randomUUID(), name: 'Péel', category: 'other' };
  const added = await ok(admin.post(create, fields));
  expect(await ok(admin.post(create, fields))).toEqual({ ...added, _id: fields.id });
  expect(await refusal(admin.post(create, { ...fields, name: 'Other' }))).toMatchObject({ status: 409 });
  expect(await refusal(admin.post(create, { ...fields, id: undefined, name: 'PEEL' }))).toMatchObject({
    fields: ['name'],
  });

  const change = (changes) => admin[method](`${update}/${added.id}`, changes);
  await ok(change({ name: 'Peeling', version: added.version }));
  await ok(change({ name: 'Peeling', version: added.version }));
  expect(await refusal(change({ name: 'Peels', version: added.version }))).toMatchObject({
    status: 409,
    code: 'stale',
  });

  await ok(admin.delete(`${archive}/${added.id}`));
  expect(await namesIn(admin.get(list, { search: 'peel' }))).toEqual([]);
  expect(await namesIn(admin.get(list, { archived: 'true' }))).toEqual(['Peeling']);
  await ok(change({ active: true }));
  expect(await namesIn(admin.get(list, { search: 'peel' }))).toEqual(['Peeling']);
});

test('an edit keeps the fields that it leaves out, and clears those that it sets to null', async () => {
  const admin = await server.as('admin');
  const path = `/api/v2/treatment-types/${TYPES.booster.id}`;
  await ok(admin.patch(path, { category: 'filler' }));
  expect(await ok(admin.get(path))).toMatchObject({ name: 'Skin booster', category: 'filler', repeatWeeks: 26 });
  expect(await ok(admin.patch(path, { repeatWeeks: null }))).toMatchObject({ category: 'filler', repeatWeeks: null });
  expect(await ok(admin.get(`${ADMINS}/applicable-areas/fetchDetail/${areaId('chin')}`))).toMatchObject({
    site: 'chin',
  });
});

test('a platform product reaches clinics for its own areas, and once archived is off charts but still in the drugbook', async () => {
  const [admin, nurse] = [await server.as('admin'), await server.as('nurse')];
  const [family] = (await ok(admin.get(`${ADMINS}/product-family/list`, { search: 'Enzymes' }))).items;
  const fields = newProduct({ name: 'Collavia', familyId: family.id, oversight: true, areaIds: [areaId('temple')] });
  const { id } = await ok(admin.post(`${ADMINS}/products/create`, fields));
  expect(await ok(admin.post(`${ADMINS}/products/create`, fields))).toMatchObject({ id });
  expect(await ok(admin.get(`${ADMINS}/products/fetchDetail/${id}`))).toMatchObject({
    brand: 'Collavia',
    familyName: 'Enzymes',
  });
  expect(await namesIn(admin.get(`${ADMINS}/products`, { search: 'enzymes' }))).toEqual(['Collavia', 'Hyalease']);
  const overseen = ['Collavia', 'Hyalease', 'Lignovale 2%'];
  expect(await namesIn(admin.get(`${ADMINS}/oversight-products`))).toEqual(overseen);
  expect(await namesIn(nurse.get(`${ADMINS}/clinic/oversight-products`, { clinicId }))).toEqual(overseen);

  const found = (site) => namesIn(nurse.get(FIND, { search: 'colla', areaId: areaId(site) }));
  expect([await found('temple'), await found('lips')]).toEqual([['Collavia'], []]);
  await ok(admin.post(`${ADMINS}/products/update/${id}`, { areaIds: [areaId('lips')] }));
  expect([await found('temple'), await found('lips')]).toEqual([[], ['Collavia']]);

  await ok(admin.delete(`${ADMINS}/products/delete/${id}`));
  expect(await found('lips')).toEqual([]);
  await ok(shelf(nurse, { productId: id }).receive('2'));
});

test('what a register’s lines mean cannot be edited away', async () => {
  const nurse = await server.as('nurse');
  const { id } = await ok(nurse.post(`${PRODUCTS}/create-custom-product`, newProduct()));
  const change = (fields) => nurse.patch(`${PRODUCTS}/${id}/update`, fields);
  expect(await refusal(change({ unit: 'mg' }))).toMatchObject({ status: 422, fields: ['unit'] });
  await ok(change({ strength: '200 mg' }));
  await ok(shelf(nurse, { productId: id }).receive('2'));
  expect(await refusal(change({ strength: '300 mg' }))).toMatchObject({ fields: ['strength'] });
  expect(await ok(change({ strength: '200 mg', usualMaxDose: '2.5' }))).toMatchObject({ usualMaxDose: '2.5' });
});

test('custom products and areas stay within their organisation', async () => {
  const [nurse, outsider] = [await server.as('nurse'), await server.as('outsider')];
  const area = await ok(nurse.post(`${PRODUCTS}/create-custom-applicable-area`, { name: 'Earlobe' }));
  const product = await ok(nurse.post(`${PRODUCTS}/create-custom-product`, newProduct({ name: 'Lobella' })));
  await ok(nurse.post(`${PRODUCTS}/${product.id}/assign-custom-treatment-area`, { areaIds: [area.id] }));
  expect(await ok(nurse.get(`${PRODUCTS}/${product.id}`))).toMatchObject({ areaIds: [area.id] });
  expect(await namesIn(nurse.get(`${PRODUCTS}/list/${ORGANISATIONS.banksia.id}`, { search: 'lob' }))).toEqual([
    'Lobella',
  ]);
  expect(await namesIn(nurse.get(`${ENTRIES}/products`, { clinicId, search: 'lob' }))).toEqual(['Lobella']);
  expect(await namesIn(nurse.get(`${PRODUCTS}/all-applicable-areas`))).toContain('Earlobe');
  expect(await namesIn(outsider.get(`${ADMINS}/products/all-applicable-areas`))).not.toContain('Earlobe');

  const create = (more) => refusal(outsider.post(`${PRODUCTS}/create-custom-product`, newProduct(more)));
  expect(await create({ areaIds: [area.id] })).toMatchObject({ status: 422, fields: ['areaIds'] });
  expect(await create({ id: product.id })).toMatchObject({ status: 409 });
  expect(await create({ id: MEDICINES.aurelox.id })).toMatchObject({ status: 409 });
  expect(await create({ name: 'aurelox 100' })).toMatchObject({ code: 'duplicate_name' });
  expect(await refusal(nurse.patch(`${PRODUCTS}/${MEDICINES.aurelox.id}/update`, { name: 'Mine' }))).toMatchObject({
    status: 403,
  });
  expect(await refusal(nurse.delete(`${PRODUCTS}/${areaId('lips')}/delete-custom-applicable-area`))).toMatchObject({
    status: 403,
  });

  await ok(nurse.put(`${PRODUCTS}/${area.id}/update-custom-applicable-area`, { name: 'Ear lobe' }));
  const parts = () => namesIn(nurse.get('/api/v1/nurses/get-body-parts', { productId: product.id }));
  expect(await parts()).toEqual(['Ear lobe']);
  await ok(nurse.delete(`${PRODUCTS}/${area.id}/delete-custom-applicable-area`));
  expect(await parts()).toEqual([]);
});

test('an area that an organisation assigns to a platform product widens it for that organisation alone', async () => {
  const [nurse, outsider] = [await server.as('nurse'), await server.as('outsider')];
  const parts = (caller, { id }) => ok(caller.get('/api/v1/nurses/get-body-parts', { productId: id, limit: 200 }));
  const everywhere = (await parts(nurse, MEDICINES.booster)).total;
  for (const { id } of [MEDICINES.lipFiller, MEDICINES.booster])
    await ok(nurse.post(`${PRODUCTS}/${id}/assign-custom-treatment-area`, { areaIds: [areaId('chin')] }));
  expect((await parts(nurse, MEDICINES.lipFiller)).items).toMatchObject([
    { name: 'Chin', paired: false },
    { name: 'Lips' },
    { name: 'Marionette line', paired: true },
    { name: 'Nasolabial fold' },
  ]);
  expect((await parts(outsider, MEDICINES.lipFiller)).total).toBe(3);
  expect((await parts(nurse, MEDICINES.booster)).total).toBe(everywhere);
});

test('treatments are listed with what the organisation offers for them, and for a doctor with what needs a script', async () => {
  const owner = await server.as('doctorclinic');
  const path = `/api/v1/organization/${ORGANISATIONS.ironbark.id}`;
  const cream = newProduct({
    name: 'Soothe',
    schedule: 'S2',
    treatmentTypeId: TYPES.antiWrinkle.id,
    areaIds: [areaId('hand')],
  });
  await ok(owner.post(`${PRODUCTS}/create-custom-product`, cream));
  await ok(owner.patch(`${path}/products/productsList/changeStatus`, { id: MEDICINES.calmyra.id, on: false }));
  async function antiWrinkle(call: string) {
    const { products, areas } = (await ok(owner.get(call))).items.find(({ id }) => id === TYPES.antiWrinkle.id);
    return [...products.map(({ name }) => name), areas.some(({ name }) => name === 'Hand')];
  }
  expect(await antiWrinkle(`${path}/treatments`)).toEqual(['Aurelox 100', 'Soothe', true]);
  expect(await antiWrinkle(`${path}/doctor/treatments`)).toEqual(['Aurelox 100', false]);
  expect(await antiWrinkle('/api/v1/organization/all-treatments')).toEqual(['Aurelox 100', 'Calmyra 300', false]);
});
