import { randomUUID } from 'node:crypto';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { photo } from '../tests/support/media';
import { pdfText } from '../tests/support/pdf-text';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import {
  button,
  choose,
  dialog,
  field,
  fill,
  goTo,
  link,
  onScreen,
  save,
  section,
  task,
  upToDate,
} from './support/app';
import { addPatient, dosesGiven, fillSite, startChart, step, WREN } from './support/chart';
import { takeForms } from './support/consent';
import { serverLines } from './support/drugbook';
import { pick } from './support/files';
import { requestAndSignScript } from './support/scripts';
import { DESKTOP, expect, test } from './support/test';

const TOXIN = MEDICINES.calmyra;
const NAME = 'WRENFIELD, Zoë';

/** Site on the map, batch and units. */
const DOSES = [
  ['Frown lines', 'CA-ONE', '50'],
  ['Forehead', 'CA-ONE', '25'],
  ['Crow’s feet, left', 'CA-TWO', '30'],
] as const;

test('a treatment is charted once, offline, and the register, history, aftercare and recall all agree', async ({
  demo,
  devices,
}) => {
  test.slow();
  const patientId = await addPatient(demo);
  for (const batch of ['CA-ONE', 'CA-TWO']) {
    const stock = {
      clinicId: CLINICS.surryHills.id,
      productId: TOXIN.id,
      batch,
      quantity: '300',
      expiry: '2028-08-31',
    };
    await demo.post('/api/v1/drug_entries/create', { id: randomUUID(), ...stock });
  }
  const [nurse, doctor] = [await devices.signedIn('nurse'), await devices.signedIn('doctor', DESKTOP)];

  const treatmentId = await test.step('the patient is found, and the doctor signs her script', async () => {
    await goTo(nurse, 'Patients');
    await field(nurse, 'Search').fill('zoe wrenfeild');
    await link(nurse, new RegExp(NAME)).click();
    await link(nurse, 'Start treatment').click();
    const id = await startChart(nurse, 'Anti-wrinkle');
    const items = ['Frown lines', 'Forehead', 'Crow’s feet'].map((site) => ({
      medicine: TOXIN.name,
      site,
      quantity: '60',
    }));
    await requestAndSignScript(nurse, doctor, NAME, items);
    return id;
  });

  await test.step('offline, from a cold start: consent, three sites from two batches, notes, photos and aftercare', async () => {
    await app.goOffline(nurse);
    await nurse.reload();
    await takeForms(nurse);
    await expectAccessible(nurse);
    await step(nurse, 'Photos');
    await pick(nurse, 'Before', [['before.jpg', await photo(1)]]);
    await step(nurse, 'Doses');
    // Saving at the first tap shows that the script and the consent cover each dose.
    for (const [site, batch, units] of DOSES)
      await save(await fillSite(nurse, site, units, { medicine: TOXIN.name, batch: new RegExp(`^${batch}`) }));
    await expect(dosesGiven(nurse)).toHaveCount(3);
    await step(nurse, 'Notes');
    await field(nurse, 'Procedural note').fill('32G needle. No bleeding.');
    await step(nurse, 'Photos');
    await pick(nurse, 'After', [['after.jpg', await photo(2)]]);
    await step(nurse, 'Finish');
    await button(nurse, 'Email aftercare').click();
    await expect(field(dialog(nurse), 'Email address')).toHaveValue(WREN.email);
    await save(dialog(nurse));
    await expect(section(nurse, 'Aftercare')).toContainText('Goes when this device syncs');
    await expectAccessible(nurse);
    expect((await demo.get(`/api/v2/appointments/${treatmentId}`)).doses).toEqual([]);
  });

  await test.step('back online, the register and a recall are right while the chart is unsigned', async () => {
    await app.goOnline(nurse);
    await upToDate(nurse);
    const lines = (await serverLines(demo, TOXIN)).filter((line) => line.patientId === patientId);
    expect(lines).toMatchObject(
      DOSES.map(([, batch, units]) => ({
        batch,
        quantity: `-${units}`,
        prescriberName: 'Anika Voss',
        script: expect.stringMatching(/^RX-/),
        flags: [],
      })),
    );
    await goTo(doctor, 'Batch recall');
    for (const [batch, given, left] of [
      ['ca-one', 75, 225],
      ['CA-TWO', 30, 270],
    ]) {
      await fill(doctor, { Batch: String(batch) });
      await button(doctor, 'Trace').click();
      await expect(doctor.getByRole('table', { name: 'Patients' }).locator('tbody tr')).toHaveText([
        new RegExp(`${NAME}.*${given}\\sunits of Calmyra 300`),
      ]);
      await expect(doctor.getByRole('table', { name: 'What remains' })).toContainText(`${left} units`);
    }
  });

  await test.step('one aftercare email has gone, with the same doses', async () => {
    await expect(nurse.getByRole('list', { name: 'Aftercare emails' }).getByRole('listitem')).toHaveText([
      /In the demo mailbox/,
    ]);
    const sheet = await pdfText((await app.download(nurse, button(nurse, 'As sent'))).bytes);
    for (const fact of ['Calmyra 300', '105 units', 'CA-ONE', 'CA-TWO', 'Priya Castellan', 'Anika Voss'])
      expect(sheet).toContain(fact);
  });

  await test.step('she signs from Today, and the doctor’s history has the whole chart', async () => {
    await goTo(nurse, 'Today');
    await onScreen(nurse, 'today');
    await task(nurse, `Unsigned chart: ${NAME}`).click();
    await step(nurse, 'Finish');
    await button(nurse, 'Sign the chart').click();
    await choose(dialog(nurse), 'Treated as planned');
    await save(dialog(nurse));
    await upToDate(nurse);

    await goTo(doctor, 'Treatment history');
    const row = doctor.getByRole('row').filter({ hasText: NAME });
    await expect(row).toContainText(/105\sunits of Calmyra 300.*Signed/);
    await row.getByRole('link').click();
    await onScreen(doctor, 'treatment');
    await expect(dosesGiven(doctor)).toHaveText(
      DOSES.map(([site, batch, units]) => new RegExp(`${site}: ${units}\\sunits.*${batch}`)),
    );
    await expect(section(doctor, 'Notes')).toContainText('32G needle. No bleeding.');
    await expect(section(doctor, 'Signed forms').getByRole('listitem')).toHaveCount(2);
    await expect(section(doctor, 'Outcome')).toContainText('Next visit due 23rd June 2027');
    await expect(section(doctor, 'Photos').locator('img')).toHaveCount(2);
    await expectAccessible(doctor);
    await link(doctor.getByRole('navigation', { name: 'Breadcrumbs' }), 'Patient').click();
    await onScreen(doctor, 'patient');
    await expect(doctor.getByRole('main')).toContainText('Anti-wrinkle');
    expect(
      (await demo.get('/api/v2/sync/review', { show: 'flagged' })).items.filter(({ summary }) =>
        summary.includes(NAME),
      ),
    ).toEqual([]);
  });
});
