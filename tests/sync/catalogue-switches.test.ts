import { expect, test } from 'vitest';
import { readFormulary } from '#client/features/formulary/read-formulary';
import { areaId } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS, ORGANISATIONS } from '#server/demo/network';
import { clinicAssociations } from '#server/platform/tenancy/tables';
import { openChart } from '../api/support/charts';
import { ok } from '../api/support/drugbook';
import { clinicForFile } from './clinic';

const { server, tabletOf } = clinicForFile();
const { surryHills, fitzroy, newFarm, sandyBay } = CLINICS;
const filler = MEDICINES.lipFiller.id;
const lips = areaId('lips');

const KINDS = [
  ['product', filler, 'productsList', 'products/productsList'],
  ['area', lips, 'applicableAreas', 'treatments/applicableAreas'],
];

/** Whether a tablet that has just synced offers lip filler for the lips. */
async function offered(tablet, clinic): Promise<boolean> {
  await tablet.sync();
  return (await tablet.read((tables) => readFormulary(tables, clinic))).offers(filler, lips);
}

const itemAt = async (caller, path: string, id: string, query = {}) =>
  (await ok(caller.get(path, { ...query, limit: 200 }))).items.find((item) => item.id === id);

test.each(KINDS)(
  'a clinic’s switch for one %s is its own, and the organisation’s off overrules it',
  async (_, id, list, ofOrganisation) => {
    const [owner, tablet] = [await server.as('orgowner'), await tabletOf('nurse')];
    const [clinic, organisation] = [
      `/api/v1/clinics/${list}`,
      `/api/v1/organization/${surryHills.organisationId}/${ofOrganisation}`,
    ];
    const both = async () => [await offered(tablet, surryHills), await offered(tablet, fitzroy)];
    expect(await both()).toEqual([true, true]);

    await ok(owner.patch(`${clinic}/changeStatus`, { clinicId: fitzroy.id, id, on: false }));
    expect(await both()).toEqual([true, false]);
    expect(await itemAt(owner, organisation, id)).toMatchObject({ on: true, offAt: null });

    await ok(owner.patch(`${organisation}/changeStatus`, { id, on: false }));
    await ok(owner.patch(`${clinic}/changeStatus`, { clinicId: surryHills.id, id, on: true }));
    expect(await both()).toEqual([false, false]);
    expect(await itemAt(owner, clinic, id, { clinicId: surryHills.id })).toMatchObject({
      on: true,
      offAt: 'organisation',
    });
    const found = await ok(
      owner.get('/api/v1/doctors/treatmentPlan/findProduct', { search: 'Dewline Lips', areaId: lips }),
    );
    expect(found.total).toBe(0);

    const chart = await openChart(owner);
    await ok(chart.dose('0.5'));
    expect(await chart.stock.balance()).toBe('9.5');

    await ok(owner.patch(`${organisation}/changeStatus`, { id, on: true }));
    expect(await both()).toEqual([true, false]);
  },
);

test.each(KINDS)(
  'a franchise’s switch for one %s reaches an associated clinic for as long as it is associated',
  async (_, id, list) => {
    const franchise = await server.as('franchise');
    const [own, associated, stranger] = [
      await tabletOf('clinic'),
      await tabletOf('dermaspecialist'),
      await tabletOf('nurse'),
    ];
    const all = async () => [
      await offered(own, newFarm),
      await offered(associated, sandyBay),
      await offered(stranger, surryHills),
    ];
    await ok(franchise.patch(`/api/v1/franchises/${list}/changeStatus`, { id, on: false }));
    expect(await all()).toEqual([false, false, true]);
    expect(await itemAt(franchise, `/api/v1/franchises/${list}`, id)).toMatchObject({ on: false });
    expect(await itemAt(await server.as('dermaspecialist'), `/api/v1/clinics/${list}`, id)).toMatchObject({
      offAt: 'franchise',
    });

    await server.db.delete(clinicAssociations);
    await server.db
      .insert(clinicAssociations)
      .values({ organisationId: ORGANISATIONS.lumen.id, clinicId: surryHills.id });
    await server.runSchedules();
    expect(await all()).toEqual([false, true, false]);
    expect(await offered(stranger, fitzroy)).toBe(true);

    await ok(franchise.patch(`/api/v1/franchises/${list}/changeStatus`, { id, on: true }));
    expect(await all()).toEqual([true, true, true]);
  },
);
