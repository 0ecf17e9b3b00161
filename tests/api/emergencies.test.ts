import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { pdfText } from '../support/pdf-text';
import { serverForFile } from '../support/server';
import { openChart } from './support/charts';
import { addPatient, ok, refusal, shelf } from './support/drugbook';
import { uploadOf } from './support/files';
import { mailWith, PHOTO } from './support/scripts';

const server = serverForFile();
const CLINIC = `/api/v2/clinics/${CLINICS.surryHills.id}`;
const medicineId = MEDICINES.dissolver.id;
const OCCLUSION = { kind: 'vascular-occlusion', severity: 'severe', description: 'Blanching of the upper lip' };
let nurse;

beforeAll(async () => void (nurse = await server.as('nurse', { device: { key: randomUUID(), name: 'Tablet' } })));

const post = (path: string, input) => nurse.post(CLINIC + path, { id: randomUUID(), ...input });
const eventOf = (id: string) => ok(nurse.get(`/api/v2/adverse-events/${id}`));

test('an emergency dose needs no patient, batch, stock or script, and a correction completes it without doubling it', async () => {
  const stock = shelf(nurse, { productId: medicineId });
  await ok(stock.receive('3000'));
  const given = await ok(post('/emergency-doses', { medicineId, quantity: '1500' }));
  expect(await stock.total()).toBe('1500');
  expect((await stock.list()).items[0]).toMatchObject({ patientId: null, flags: ['emergency', 'overdrawn'] });

  const patientId = await addPatient(nurse);
  await ok(stock.correct(given.id, { replacement: { patientId, batch: stock.batch } }));
  expect([await stock.total(), await stock.balance()]).toEqual(['1500', '1500']);
  const [line] = (await stock.list()).items;
  expect(line).toMatchObject({ patientId, flags: ['emergency'] });
  const { id } = await ok(post('/adverse-events', { ...OCCLUSION, patientId }));
  expect((await eventOf(id)).emergencyDoses).toMatchObject([{ id: given.id, batch: stock.batch, quantity: '1500' }]);
  expect(
    (await mailWith(server, 'Emergency medicine given at Banksia Surry Hills')).to.filter((to) => to === 'doctor'),
  ).toHaveLength(1);

  await ok(stock.correct(line.id));
  expect((await eventOf(id)).emergencyDoses).toEqual([]);
});

test('a report alerts the doctor and the owner once, in an email that says nothing of the patient', async () => {
  const patientId = await addPatient(nurse, CLINICS.fitzroy.id, { familyName: 'Zanthorpe' });
  const at = `/api/v2/clinics/${CLINICS.fitzroy.id}/adverse-events`;
  const { id } = await ok(nurse.post(at, { ...OCCLUSION, patientId, id: randomUUID() }));
  await ok(nurse.post(`${at}/${id}/follow-ups`, { id: randomUUID(), note: 'Better' }));
  const { to, sent } = await mailWith(server, 'Adverse event at Banksia Fitzroy');
  expect(to).toEqual(['doctor', 'orgowner']);
  expect(JSON.stringify(sent)).not.toMatch(/Zanthorpe|occlusion|Blanching/i);
});

test('the PDF holds the treatment and batch, the timeline in the order it happened, and the photo', async () => {
  const chart = await openChart(nurse);
  const { patientId, stock } = chart;
  await ok(chart.dose('0.5'));
  const suspect = { treatmentId: chart.id, medicineId: stock.productId, batch: stock.batch };
  const { id } = await ok(post('/adverse-events', { ...OCCLUSION, ...suspect, patientId }));
  await ok(post('/emergency-doses', { medicineId, quantity: '750', batch: 'HY1', patientId }));
  const earlier = new Date(Date.parse(server.services.now()) - 60_000).toISOString();
  await ok(post(`/adverse-events/${id}/observations`, { note: 'Refill 5 seconds', pulse: 96, occurredAt: earlier }));
  const picture = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'pink' } })
    .jpeg()
    .toBuffer();
  const upload = uploadOf(server.withBearer(nurse.session.grant), picture, 'photo', { purpose: 'clinical' });
  await ok(upload.send(0));
  for (const photo of [{ ...upload.about, name: 'lip.jpg' }, PHOTO])
    await ok(post(`/adverse-events/${id}/photos`, { photo }));
  await ok(post(`/adverse-events/${id}/follow-ups`, { note: 'Fully recovered', close: true }));

  const { rawPayload } = (await nurse.get(`/api/v2/adverse-events/${id}/pdf`)).response;
  const text = await pdfText(rawPayload);
  expect(text).toContain(`Lips: 0.5 mL of Dewline Lips, batch ${stock.batch}`);
  expect(text).toMatch(/Pulse 96 Refill 5 seconds.*750 units of Hyalease, batch HY1.*Fully recovered/);
  expect(text.match(/has not reached the server/g)).toHaveLength(1);
  expect(rawPayload.includes('/DCTDecode')).toBe(true);
  expect((await ok(nurse.get('/api/v2/adverse-events', { status: 'closed' }))).items).toMatchObject([{ id }]);
});

test('another patient’s treatment, an empty observation and a follow-up in the past are refused beside their fields', async () => {
  const [chart, patientId] = [await openChart(nurse), await addPatient(nurse)];
  const { id } = await ok(post('/adverse-events', { ...OCCLUSION, patientId }));
  const refused = [
    post('/adverse-events', { ...OCCLUSION, patientId, treatmentId: chart.id }),
    post(`/adverse-events/${id}/observations`, { note: ' ' }),
    post(`/adverse-events/${id}/observations`, { oxygen: 101 }),
    post(`/adverse-events/${id}/follow-ups`, { note: 'Phoned', followUpOn: '2020-01-01' }),
  ];
  expect((await Promise.all(refused.map(refusal))).flatMap(({ fields }) => fields)).toEqual([
    'treatmentId',
    'note',
    'oxygen',
    'followUpOn',
  ]);
  expect((await eventOf(id)).entries).toEqual([]);
});
