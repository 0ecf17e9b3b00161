import { beforeAll, describe, expect, test } from 'vitest';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { addMedicine, ENTRIES, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
const { surryHills, fitzroy, fremantle } = CLINICS;
let nurse;
beforeAll(async () => void (nurse = await server.as('nurse')));
const newRegister = async () => shelf(nurse, { productId: await addMedicine(nurse) });
const each = (field: string, { items }) => items.map((item) => item[field]);

describe('months', () => {
  // Sydney is 11 hours ahead of UTC until 7th April 2024 and from 6th October, and 10 hours between.
  test.each([
    [4, '2024-03-31T13:00:00Z', '2024-04-30T14:00:00Z'],
    [10, '2024-09-30T14:00:00Z', '2024-10-31T13:00:00Z'],
    [12, '2024-11-30T13:00:00Z', '2024-12-31T13:00:00Z'],
  ])('month %i runs from midnight to midnight at the clinic', async (month, start, end) => {
    const stock = await newRegister();
    const justBefore = (at: string) => new Date(Date.parse(at) - 1).toISOString();
    const entries = { 1: end, 2: justBefore(end), 4: start, 8: justBefore(start) };
    for (const [quantity, occurredAt] of Object.entries(entries)) await ok(stock.receive(quantity, { occurredAt }));
    const listed = await stock.list({ month, year: 2024 });
    expect([each('quantity', listed), listed.opening, listed.closing]).toEqual([['4', '2'], '8', '14']);
  });

  test('a backdated entry takes the next number, is marked late, and shows in the month it happened', async () => {
    const stock = await newRegister();
    const where = { clinicId: stock.clinicId, productId: stock.productId };
    const summary = async () => ({
      ...(await ok(nurse.get(`${ENTRIES}/check-drug-entries`, where))),
      ...(await ok(nurse.get(`${ENTRIES}/first-entry-date`, where))),
    });
    expect(await summary()).toEqual({ hasEntries: false, count: 0, date: null, occurredAt: null });
    await ok(stock.receive('5', { occurredAt: new Date(Date.now() - 120_000).toISOString() }));
    await ok(stock.discard('1', { occurredAt: '2023-07-01T01:00:00+10:00' }));
    expect((await stock.list()).items).toMatchObject([
      { number: 2, late: true, balance: '4' },
      { number: 1, late: false },
    ]);
    expect(each('number', await stock.list({ month: 7, year: 2023 }))).toEqual([2]);
    expect(each('number', await stock.list({ year: 2023 }))).toEqual([2]);
    expect(each('number', await stock.list({ sort: 'occurredAt' }))).toEqual([1, 2]);
    expect(await summary()).toEqual({
      hasEntries: true,
      count: 2,
      date: '2023-07-01',
      occurredAt: '2023-06-30T15:00:00.000Z',
    });
  });
});

describe('paging', () => {
  test('pages hold ten lines, and a line’s neighbours can be asked for', async () => {
    const [stock, ids] = [await newRegister(), [] as string[]];
    for (let count = 0; count < 12; count += 1) ids.push((await ok(stock.receive('1'))).id);
    expect(each('number', await stock.list())).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    expect(each('number', await stock.list({ page: 2 }))).toEqual([2, 1]);
    expect(await stock.list({ page: 3 })).toMatchObject({ items: [], total: 12, page: 3 });
    expect(each('number', await stock.list({ id: ids[4] }))).toEqual([5]);
    expect(each('number', await stock.list({ id: ids[4], next: true, limit: 2 }))).toEqual([7, 6]);
    expect(each('number', await stock.list({ id: ids[4], prev: true, limit: 2 }))).toEqual([4, 3]);
    expect(each('id', await stock.list({ productId: '', limit: 2 }))).toEqual([ids[11], ids[10]]);
  });

  test.each([{ limit: 201 }, { limit: 0 }, { page: 1.5 }, { month: 13 }, { year: 99 }])(
    '%j is refused',
    async (query) => {
      const call = nurse.get(`${ENTRIES}/list`, { clinicId: surryHills.id, ...query });
      expect(await refusal(call)).toMatchObject({ status: 422, fields: Object.keys(query) });
    },
  );
});

describe('oversight', () => {
  let superadmin, productId;
  beforeAll(async () => {
    superadmin = await server.as('superadmin');
    const stock = shelf(nurse, { clinicId: fitzroy.id });
    productId = stock.productId;
    await ok(stock.receive('7', { expiry: '2020-01-01', occurredAt: '2019-01-01T00:00:00Z' }));
    await ok(stock.create('lost', '2', { reason: 'Missing', occurredAt: '2019-02-01T00:00:00Z' }));
    await ok(shelf(superadmin, { clinicId: fremantle.id }).receive('3'));
  });

  test('each clinic’s drugbook is summarised, and can be searched, filtered and sorted', async () => {
    const list = (query) => ok(superadmin.get('/api/v2/drugbooks', query));
    expect((await list({ needsAttention: true })).items).toMatchObject([
      {
        name: 'Banksia Fitzroy',
        entryCount: 2,
        openDiscrepancies: 1,
        expiredBatches: 1,
        lastEntryAt: '2019-02-01T00:00:00.000Z',
      },
    ]);
    expect(each('name', await list({ search: 'saltbush aes' }))).toEqual(['Saltbush Fremantle']);
    expect([(await list({ search: '%' })).total, (await list({ limit: 1 })).total]).toEqual([0, 7]);
    expect(each('name', await list({ sort: 'lastEntryAt', dir: 'desc', limit: 1 }))).toEqual(['Saltbush Fremantle']);
  });

  test('a franchise sees its own and its associated clinics', async () => {
    const listed = await ok((await server.as('franchise')).get('/api/v2/drugbooks'));
    expect(each('name', listed)).toEqual(['Fernleaf Sandy Bay', 'Lumen New Farm']);
  });

  test('balances are listed per clinic, as far as the caller reaches', async () => {
    const amounts = async (caller) =>
      each('balance', await ok(caller.get(`${ENTRIES}/get-amount-per-clinic`, { productId })));
    expect([await amounts(superadmin), await amounts(nurse), await amounts(await server.as('nurse2'))]).toEqual([
      ['5', '3'],
      ['5'],
      [],
    ]);
  });

  test('only organisations with entries are listed as keeping a drugbook', async () => {
    const listed = await ok(superadmin.get('/api/v1/organization/drugbook/fetchOrgWithDrugEntries'));
    expect(listed.items.map(({ name, clinics }) => [name, clinics.length])).toEqual([
      ['Banksia Skin Collective', 3],
      ['Saltbush Aesthetics', 1],
    ]);
  });

  test('a colleague’s drugbooks are those that both she and the caller keep', async () => {
    const kept = async (caller, { id }) =>
      each('name', await ok(caller.get(`${ENTRIES}/get-clinics/${id}/${surryHills.organisationId}`)));
    expect(await kept(nurse, ACCOUNTS.doctor)).toEqual(['Banksia Fitzroy', 'Banksia Surry Hills']);
    expect(await kept(await server.as('nurse2'), ACCOUNTS.doctor)).toEqual(['Banksia Surry Hills']);
    expect(await kept(nurse, ACCOUNTS.limited)).toEqual([]);
  });
});
