import { randomUUID } from 'node:crypto';
import { areaId } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { photo } from '../tests/support/media';
import { expectAccessible } from './support/accessibility';
import {
  button,
  choose,
  dialog,
  download,
  field,
  fill,
  goOffline,
  goOnline,
  goTo,
  link,
  onScreen,
  save,
  saveDespite,
  section,
  stored,
  task,
  upToDate,
} from './support/app';
import { addChart, addPatient, dosesGiven, fillSite, startChart, step, WREN } from './support/chart';
import { HYALEASE, serverHolds, serverLines } from './support/drugbook';
import { pick } from './support/files';
import { DESKTOP, expect, test } from './support/test';

const NOTE = 'Procedural note';

test('a patient last seen 11 months ago at a sister clinic opens offline with her doses, to start from', async ({
  demo,
  devices,
}) => {
  const clinicId = CLINICS.fitzroy.id;
  const patientId = await addPatient(demo, WREN, clinicId);
  const old = await addChart(demo, patientId, { clinicId, occurredAt: '2026-04-15T10:30:00+10:00' });
  const onChart = (path: string, input) =>
    demo.post(`/api/v2/clinics/${clinicId}/treatments/${old.id}/${path}`, { id: randomUUID(), ...input });
  const filler = { medicineId: MEDICINES.cheekFiller.id, batch: 'DE25901K' };
  await onChart('doses', { ...filler, areaId: areaId('cheek'), side: 'left', quantity: '0.85' });
  await onChart('doses', { ...filler, areaId: areaId('chin'), quantity: '0.6' });
  await onChart('signature', { outcome: 'as-planned' });

  const page = await devices.signedIn('nurse2');
  await goOffline(page);
  await page.goto(`/nurse/patients/${patientId}/check-in`);
  const form = dialog(page, 'Start a treatment');
  await choose(form, 'Dermal filler');
  await expect(form).toContainText('Last time: 15th April 2026');
  await expect(form).toContainText('Imogen Thackeray at Banksia Fitzroy');
  await expect(form).toContainText('Cheek, left: 0.85 mL of Dewline Contour');
  await expectAccessible(page);
  await startChart(page);
  await expect(section(page, 'Patient')).toContainText('WRENFIELD, Zoë');
  await expect(section(page, 'Patient')).toContainText('Latex');
  await expect(section(page, 'Last treatment')).toContainText('Chin: 0.6 mL');
  await expectAccessible(page);

  await step(page, 'Doses');
  await expectAccessible(page);
  await button(section(page, 'Site map'), 'Cheek, left: planned').click();
  const dose = dialog(page, 'Chart a dose');
  await expect(field(dose, 'Medicine')).toHaveValue(MEDICINES.cheekFiller.id);
  await expect(field(dose, 'Dose')).toHaveValue('');
  await expect(dose).toContainText('Last time 0.85 mL');
  await expectAccessible(page);

  await choose(dose, 'Another batch');
  await fill(dose, { Dose: '0.9' });
  await button(dose, 'Confirm as given').click();
  await expect(field(dose, 'Batch number')).toHaveAttribute('aria-invalid', 'true');
  await expect(field(dose, 'Dose')).toHaveValue('0.9');
});

test('a dose from the drugbook is linked site by site, and amending and withdrawing keep the register right', async ({
  demo,
  devices,
}) => {
  const patientId = await addPatient(demo);
  const [{ batch }] = await serverLines(demo);
  const entry = {
    id: randomUUID(),
    clinicId: CLINICS.surryHills.id,
    productId: HYALEASE.id,
    batch,
    patientId,
    quantity: '300',
  };
  await demo.post('/api/v1/drug_entries/use-web', entry);
  const chart = await addChart(demo, patientId);
  const page = await devices.signedIn('nurse');
  await page.goto(`${chart.path}?step=doses`);
  await expect(section(page, 'Doses')).toContainText('The drugbook has 300 units of Hyalease');

  const form = await fillSite(page, 'Lips', '200');
  await button(form, 'Confirm as given').click();
  await expect(form.getByRole('alert')).toContainText('Say whether this dose is already in the drugbook');
  await choose(form, /^Yes: Hyalease/);
  await saveDespite(form, 'There is no valid script for Hyalease');
  await button(page, 'Choose from a list').click();
  await fill(form, { Site: 'Hand', Dose: '100' });
  await choose(form, 'Left');
  await choose(form, /^Yes: Hyalease/);
  await saveDespite(form, 'There is no valid script');
  await expect(section(page, 'Doses')).not.toContainText('The drugbook has');
  await expect(section(page, 'Doses')).toContainText('In all: 300 units of Hyalease');
  await upToDate(page);
  await serverHolds(demo, ['-300']);
  await button(page, 'Show body').click();
  await expect(button(page, 'Hand, left: 100 units of Hyalease')).toBeVisible();

  await button(page, 'Amend Lips').click();
  const amend = dialog(page, 'Amend a dose');
  await fill(amend, { Dose: '150', 'What was wrong': 'Misread the syringe' });
  await choose(amend, 'The drugbook entry too');
  await expectAccessible(page);
  await saveDespite(amend, 'There is no valid script');
  await serverHolds(demo, ['-300', '300', '-250']);

  await button(page, 'Withdraw Hand, left').click();
  const withdraw = dialog(page, 'Withdraw a dose');
  await choose(withdraw, 'The drugbook entry too');
  await fill(withdraw, { 'What was wrong': 'Drawn up, never given' });
  await save(withdraw);
  await expect(dosesGiven(page)).toHaveText([/Lips: 150\sunits/]);
  await serverHolds(demo, ['-300', '300', '-250', '250', '-150']);
});

test('a note survives a killed tab, even if its chart is never opened again', async ({ demo, devices }) => {
  const chart = await addChart(demo, await addPatient(demo));
  const first = await devices.signedIn('nurse');
  await goOffline(first);
  await first.goto(`${chart.path}?step=notes`);
  await expect(field(first, NOTE)).toBeEditable();
  await field(first, NOTE).pressSequentially('Cannula, left first');
  const kept = async () => JSON.stringify([await stored(first, 'drafts'), await stored(first, 'outbox')]);
  await expect.poll(kept).toContain('Cannula, left first');
  // A crash fires no event that the page could save on.
  const session = await first.context().newCDPSession(first);
  const crashed = first.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;
  await first.close();

  const second = await first.context().newPage();
  await goOnline(second);
  await second.goto('/today');
  await expect(task(second, 'Unsigned chart: WRENFIELD, Zoë')).toBeVisible();
  await expect.poll(async () => (await chart.read()).notes.at(-1)?.text).toBe('Cannula, left first');
});

test('two tablets edit one note offline, both texts survive, and the merged note is signed', async ({
  demo,
  devices,
}) => {
  const chart = await addChart(demo, await addPatient(demo));
  await demo.post(`/api/v2/appointments/${chart.id}/notes`, { proceduralNote: 'Lips assessed.' });
  const tablets = [await devices.signedIn('nurse'), await devices.signedIn('nurse2')];
  const additions = ['Numbing cream used.', 'Cold pack given.'];
  for (const [at, page] of tablets.entries()) {
    await goOffline(page);
    await page.goto(`${chart.path}?step=notes`);
    await expect(field(page, NOTE)).toHaveValue('Lips assessed.');
    await field(page, NOTE).fill(`Lips assessed.\n${additions[at]}`);
    await expect(section(page, 'Notes').getByText('Saved', { exact: true })).toBeVisible();
  }
  for (const page of tablets) {
    await goOnline(page);
    await upToDate(page);
  }

  const [page, other] = tablets;
  await expect(page.getByRole('main')).toContainText('The procedural note has 2 versions');
  await expect(field(page, NOTE)).toHaveValue('Lips assessed.\nNumbing cream used.');
  await expectAccessible(page);
  await button(page, 'Merge them').click();
  const merge = dialog(page, 'Merge the procedural note');
  const merged = 'Lips assessed.\nNumbing cream used.\nCold pack given.';
  await expect(field(merge, 'Merged note')).toHaveValue(merged);
  await expectAccessible(page);
  await save(merge);
  await expect(field(other, NOTE)).toHaveValue(merged);

  await field(page, 'Additional note').fill('Typed just before signing');
  await step(page, 'Finish');
  await expectAccessible(page);
  await button(page, 'Sign the chart').click();
  const sign = dialog(page, 'Sign the chart');
  await choose(sign, 'Not treated');
  await saveDespite(sign, 'This is Imogen Thackeray’s chart');
  await button(other, 'Add an addendum').click();
  await fill(dialog(other), { Addendum: 'Rebooked for April.' });
  await save(dialog(other));
  await expect(section(page, 'Notes').getByRole('article')).toHaveText([
    /Cold pack given/,
    /Typed just before signing/,
    /Rebooked for April/,
  ]);
});

test('a chart from paper is entered late under its injector, with photos that compare side by side', async ({
  demo,
  devices,
}) => {
  const patientId = await addPatient(demo);
  const page = await devices.signedIn('nurse');
  await page.goto(`/nurse/patients/${patientId}/check-in`);
  const form = dialog(page, 'Start a treatment');
  await form.getByText('It was charted on paper').click();
  await fill(form, { Date: '16/03/2027', Time: '09:40', Injector: 'Tess Okonedo' });
  await startChart(page, 'Filler dissolving');
  await expect(page.getByRole('main')).toContainText('16th March 2027, 09:40, by Tess Okonedo');
  await step(page, 'Doses');
  await saveDespite(await fillSite(page, 'Lips', '150', { medicine: 'Hyalease' }), 'no valid script');
  await serverHolds(demo, ['-150']);
  expect((await serverLines(demo)).at(-1)).toMatchObject({
    late: true,
    occurredAt: '2027-03-15T22:40:00.000Z',
    performedByName: 'Tess Okonedo',
  });

  await step(page, 'Photos');
  await pick(page, 'Before', [['a.jpg', await photo(1)]]);
  await pick(page, 'After', [['b.jpg', await photo(2)]]);
  await expectAccessible(page);
  await button(page, 'Side by side').click();
  for (const name of ['Before photo 1', 'After photo 1'])
    await expect
      .poll(() =>
        dialog(page)
          .getByRole('img', { name })
          .evaluate((image: HTMLImageElement) => image.naturalWidth),
      )
      .toBeGreaterThan(0);
});

test('an owner filters the treatment history, exports it, and opens a signed chart', async ({ devices }) => {
  const page = await devices.signedIn('orgowner', DESKTOP);
  await goTo(page, 'Treatment history');
  await onScreen(page, 'treatment-history');
  await expectAccessible(page);
  const rows = page.getByRole('table', { name: 'Treatments' }).locator('tbody tr');
  await fill(page.getByRole('main'), { Clinic: 'Banksia Surry Hills', Status: 'Unsigned' });
  await expect(rows).toHaveCount(1);
  const csv = (await download(page, button(page, 'Download CSV'))).bytes.toString();
  expect(csv).toContain(await rows.locator('td').nth(1).innerText());

  await fill(page.getByRole('main'), { Status: 'Signed', From: '2027-02-28', Search: 'wrinkle' });
  await link(page, 'When').click();
  await expect(page).toHaveURL(/search=wrinkle.*dir=asc/);
  await onScreen(page, 'treatment-history');
  await rows.first().getByRole('link').click();
  await onScreen(page, 'treatment');
  await expect(dosesGiven(page)).toHaveCount(2);
  await expect(section(page, 'Notes')).toContainText('Seen at one week');
  await expectAccessible(page);
  await button(page, 'Side by side').click();
  await expect(dialog(page).getByRole('img')).toHaveCount(2);
});
