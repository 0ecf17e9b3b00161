import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { requestAftercare } from '#domain/aftercare/commands';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { amendDose } from '#domain/treatments/amending';
import { chartDose } from '#domain/treatments/dosing';
import { areaId } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { patients } from '#server/features/patients/tables';
import { openChart } from '../api/support/charts';
import { ok, refusal, shelf } from '../api/support/drugbook';
import { namesIn, pdfFrom } from '../api/support/forms';
import { GOOD_LINK, LOSES_REPLIES } from '../support/tablet';
import { clinicForFile, statuses } from './clinic';

const { server, tabletOf, decide } = clinicForFile();
const AFTERCARE = '/api/v2/aftercare';
const email = 'ada@example.test';
const { lipFiller, cheekFiller, aurelox, calmyra } = MEDICINES;

async function mailbox() {
  await server.runJobs();
  return (await ok(server.anonymous.get('/api/v2/demo/mailbox', { search: email }))).items;
}

const onChart = (id: string, call: string) => `/api/v2/doctors/appointments/${id}/${call}-aftercare-pdf`;
const sent = (caller, id: string) => pdfFrom(caller.get(`/api/v2/emails/${id}/attachment`));

async function chartOnTablet() {
  const nurse = await server.as('nurse');
  const chart = await openChart(nurse);
  const site = { areaId: areaId('lips'), medicineId: lipFiller.id, batch: chart.stock.batch };
  return { nurse, treatmentId: chart.id, site, tablet: await tabletOf('nurse') };
}

test('aftercare asked for offline is sent once with the doses before it, and again when asked for after an amendment', async () => {
  const { nurse, treatmentId, site, tablet } = await chartOnTablet();
  const dose = await tablet.save(chartDose, { ...site, treatmentId, quantity: '0.6' });
  const request = { treatmentId, email, doseIds: [dose.id] };
  const first = await tablet.save(requestAftercare, request);
  await tablet.save(requestAftercare, request, { id: first.id });
  tablet.link = LOSES_REPLIES;
  await tablet.sync().catch(() => undefined);
  expect(await mailbox()).toHaveLength(1);
  tablet.link = GOOD_LINK;
  await tablet.sync();
  const inMailbox = await mailbox();
  expect(inMailbox).toMatchObject([
    { subject: 'Your aftercare from Banksia Surry Hills', attachment: 'aftercare.pdf' },
  ]);
  expect(JSON.stringify(inMailbox)).not.toMatch(/Dewline|filler|lips/i);
  expect((await server.anonymous.get(`/api/v2/emails/${first.id}/attachment`)).status).toBe(401);

  await tablet.save(amendDose, { ...site, doseId: dose.id, quantity: '0.8', reason: 'Misread' });
  const second = await tablet.save(requestAftercare, request);
  await tablet.sync();
  expect(await mailbox()).toHaveLength(2);
  expect(await sent(nurse, first.id)).toContain('Dewline Lips: 0.6 mL');
  expect(await sent(nurse, second.id)).toContain('Dewline Lips: 0.8 mL');
  const { emails } = await ok(nurse.get(`/api/v2/appointments/${treatmentId}/aftercare`));
  expect(emails.map(({ delivery }) => delivery)).toEqual(['in-mailbox', 'in-mailbox']);
});

test('the email waits for a dose that is held, and goes with it once that is accepted', async () => {
  const { nurse, treatmentId, site, tablet } = await chartOnTablet();
  const payload = { ...site, treatmentId, quantity: '0.6' };
  const dose = await tablet.save(chartDose, payload);
  const { id } = await tablet.save(requestAftercare, { treatmentId, email, doseIds: [dose.id] });
  await server.db.execute(`update memberships set permissions = '{Clinic}' where user_id = '${nurse.user.id}'`);
  await tablet.sync();
  expect([await statuses(tablet), await mailbox()]).toEqual([['held', 'held'], []]);
  await ok(decide('accept', dose.id));
  expect(await mailbox()).toHaveLength(1);
  expect(await sent(nurse, id)).toContain('0.6 mL');
});

test('an unsigned chart’s sheet totals each brand apart, leaves out a withdrawn dose, and prefers the organisation’s advice', async () => {
  const nurse = await server.as('nurse');
  const chart = await openChart(nurse);
  await ok(chart.dose('0.1'));
  await ok(chart.dose('0.2', { side: 'left' }, 'marionette'));
  await ok(chart.withdraw((await ok(chart.dose('3', {}, 'chin'))).id));
  for (const [{ id: medicineId }, quantity] of [
    [aurelox, '20'],
    [calmyra, '50'],
  ] as const) {
    const toxin = shelf(nurse, { productId: medicineId });
    await ok(toxin.receive('100'));
    await ok(chart.dose(quantity, { medicineId, batch: toxin.batch }, 'forehead'));
  }
  const text = await pdfFrom(nurse.get(onChart(chart.id, 'generate')));
  for (const part of [
    'Treated by: Priya Castellan',
    'Dewline Lips: 0.3 mL',
    `Marionette line, left: 0.2 mL (batch ${chart.stock.batch})`,
    'Aurelox 100: 20 units',
    'Calmyra 300: 50 units',
    'Lips swell most',
    'A drooping eyelid',
    'After hours: (02) 5550 0190',
  ])
    expect(text).toContain(part);
  expect(text).not.toMatch(/Chin|70 units|cold pack/);
  expect(text.match(/Stay upright/g)).toHaveLength(1);
});

test('the GET sends a sheet once however often it is called, and the POST once for each operation', async () => {
  const nurse = await server.as('nurse');
  const chart = await openChart(nurse);
  const path = onChart(chart.id, 'send');
  expect(await refusal(nurse.get(path))).toMatchObject({ status: 422, fields: ['email'] });
  await server.db.update(patients).set({ email }).where(eq(patients.id, chart.patientId));
  const counts: number[] = [];
  const operationId = randomUUID();
  for (const call of [
    () => nurse.get(path),
    () => nurse.get(path),
    () => chart.dose('0.5'),
    () => nurse.get(path),
    () => nurse.post(path, { operationId }),
    () => nurse.post(path, { operationId }),
  ]) {
    await ok(call());
    counts.push((await mailbox()).length);
  }
  expect(counts).toEqual([1, 1, 1, 2, 3, 3]);
  const cancelled = await openChart(nurse);
  await ok(cancelled.cancel());
  expect(await refusal(nurse.post(onChart(cancelled.id, 'send'), { email }))).toMatchObject({ status: 409 });
});

test('an organisation’s template replaces the platform’s for its products, until it is archived', async () => {
  const [owner, admin] = [await server.as('outsider'), await server.as('admin')];
  const path = `${AFTERCARE}/templates/${randomUUID()}`;
  const fields = { name: 'Our cheeks', productIds: [cheekFiller.id], care: 'Sleep on your back.' };
  const used = async () =>
    (await ok(owner.get(`${AFTERCARE}/products/list`, { search: 'Dewline' }))).items.map(
      ({ templateName }) => templateName,
    );
  const { version } = await ok(owner.put(path, fields));
  expect(await used()).toEqual(['Our cheeks', 'Filler and skin boosters']);
  expect(await ok(owner.get(path))).toMatchObject({
    organizationId: owner.user.organizations[0].id,
    products: [{ name: 'Dewline Contour' }],
  });
  expect((await refusal(owner.put(`${AFTERCARE}/templates/${randomUUID()}`, fields))).fields).toEqual(['productIds']);
  const platforms = await ok(admin.get('/api/v1/admins/aftercaretemplate'));
  expect(platforms.items.map(({ organizationId }) => organizationId)).toEqual([PLATFORM_ID, PLATFORM_ID]);
  expect((await owner.put(`${AFTERCARE}/templates/${platforms.items[0].id}`, fields)).status).toBe(403);
  expect(await namesIn(owner.get(`${AFTERCARE}/templates/list`))).toEqual([
    'Our cheeks',
    'Anti-wrinkle injections',
    'Filler and skin boosters',
  ]);

  await ok(owner.put(path, { ...fields, version, active: false }));
  expect(await refusal(owner.put(path, { ...fields, version, care: 'Rest.' }))).toMatchObject({ code: 'stale' });
  expect(await used()).toEqual(['Filler and skin boosters', 'Filler and skin boosters']);
});

test('a preview follows unsaved wording, then the organisation’s settings, then the platform’s', async () => {
  const [owner, admin] = [await server.as('orgowner'), await server.as('admin')];
  const SETTINGS = `${AFTERCARE}/global-settings`;
  await ok(admin.put(SETTINGS, { care: 'Platform care', warningSigns: 'Platform sign' }));
  await ok(owner.put(SETTINGS, { care: 'Our care' }));
  expect(await ok(owner.get(SETTINGS))).toMatchObject({
    care: 'Our care',
    warningSigns: '',
    inherited: { care: 'Platform care' },
  });
  const unsaved = {
    productIds: [aurelox.id],
    template: { care: 'One\n\n Two', warningSigns: '' },
    settings: { afterHours: 'Ring Jo' },
  };
  expect(await ok(owner.post(`${AFTERCARE}/preview`, unsaved))).toMatchObject({
    products: [{ name: 'Aurelox 100' }],
    care: ['One', 'Two', 'Our care'],
    warningSigns: ['Platform sign'],
    contacts: ['After hours: Ring Jo', 'In an emergency, call 000.'],
  });
  expect((await ok(owner.get(SETTINGS))).afterHours).toBe('(02) 5550 0190');
});
