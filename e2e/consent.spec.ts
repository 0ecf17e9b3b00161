import type { Page } from '@playwright/test';
import { DEMO_PINS } from '#server/demo/tablets';
import { pdfText } from '../tests/support/pdf-text';
import { expectAccessible } from './support/accessibility';
import * as app from './support/app';
import {
  button,
  choose,
  dialog,
  field,
  fill,
  goOffline,
  goOnline,
  goTo,
  link,
  onScreen,
  save,
  upToDate,
} from './support/app';
import { addChart, addPatient } from './support/chart';
import { drawSignature, finishSigning, handOver, takeBack, takeForms } from './support/consent';
import { enterPin, pairTablet } from './support/tablets';
import { DESKTOP, expect, test } from './support/test';

const question = (page: Page, wording: RegExp) => page.getByRole('group', { name: wording });

async function openChart(page: Page, demo) {
  const patientId = await addPatient(demo);
  const chart = await addChart(demo, patientId);
  await page.goto(chart.path);
  await expect(button(page, 'Take consent')).toBeVisible();
  return { ...chart, signed: async () => (await demo.get(`/api/v2/patients/${patientId}/signed-forms`)).items };
}

/** Runs in the page. Whether a draft has been stored that holds some text. */
const draftHolds = (text: string) =>
  new Promise((resolve) => {
    const opening = indexedDB.open('ampoule');
    opening.addEventListener('success', () => {
      const drafts = opening.result.transaction('drafts').objectStore('drafts').getAll();
      drafts.addEventListener('success', () => resolve(JSON.stringify(drafts.result).includes(text)));
      opening.result.close();
    });
  });

test('offline, a patient sees only her form, and her answers outlast a slip and a killed tab', async ({
  devices,
  demo,
}) => {
  const first = await devices.signedIn('nurse');
  const chart = await openChart(first, demo);
  await goOffline(first);
  await handOver(first, 'Take questionnaire');
  await expect(first.getByRole('link')).toHaveCount(0);
  for (const _ of [1, 2, 3]) await first.keyboard.press('Escape');
  await first.goBack();
  await onScreen(first, 'patient-mode');

  const noes = await first.getByRole('radio', { name: 'No', exact: true }).all();
  for (const no of noes.slice(1)) await no.check();
  await choose(question(first, /real distress/), 'Yes');
  await drawSignature(first);
  await fill(first, { 'Tell us more': 'I skip lectures' });
  await expect.poll(() => first.evaluate(draftHolds, 'I skip lectures')).toBe(true);
  const page = await first.context().newPage();
  await first.close();
  await page.goto('/nurse/drugbook');
  await onScreen(page, 'patient-mode');

  await button(page, 'Sign and finish').click();
  await expect(question(page, /pregnant/)).toContainText('An answer is needed.');
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText(['An answer is needed.']);
  await expect(field(page, 'Tell us more')).toHaveValue('I skip lectures');
  await expectAccessible(page, 'The questionnaire');
  await choose(question(page, /pregnant/), 'No');
  await finishSigning(page);
  await page.goto(chart.path);
  await expect(page.getByText('Please hand the tablet back.')).toBeVisible();
  await takeBack(page);
  await expect(app.section(page, 'Forms')).toContainText(/positive for body dysmorphic disorder.*Yes: I skip lectures/);

  await button(page, 'Take consent').click();
  await button(page, 'Hand to the patient').click();
  await expect(dialog(page)).toContainText('State the cost.');
  await expectAccessible(page, 'Handing over');
  await button(page, 'Cancel').click();
  await handOver(page, 'Take consent', { Cost: '$620' });
  for (const tick of await page.getByRole('checkbox').all()) await tick.check();
  await button(page, 'Sign and finish').click();
  await expect(app.section(page, 'Signature')).toContainText('Sign in the box.');
  await drawSignature(page);
  await expectAccessible(page, 'The consent');
  await finishSigning(page);
  await takeBack(page);
  await expect(app.section(page, 'Forms')).toContainText('Priya Castellan, $620');
  await expectAccessible(page, 'A chart’s forms');
  await button(page, 'View treatment consent').click();
  await expectAccessible(page, 'A signed consent');
  await button(page, 'Close').click();

  await goOnline(page);
  await upToDate(page);
  const [consent, questionnaire, ...more] = await chart.signed();
  expect([consent, questionnaire, more]).toMatchObject([
    { kind: 'consent', cost: '$620', copyTo: 'zoe@patients.example' },
    { kind: 'questionnaire', signature: { method: 'drawn', strokes: [expect.any(Array)] } },
    [],
  ]);
  const copy = page.getByRole('article').filter({ hasText: 'zoe@patients.example' });
  await expect.poll(async () => (await demo.get('/api/v2/demo/mailbox', { search: 'zoe@patients' })).total).toBe(1);
  await page.goto('/mailbox?search=zoe@patients');
  const { bytes } = await app.download(page, button(copy, 'signed-form.pdf'));
  expect(await pdfText(bytes)).toMatch(
    /Dermal filler consent.*WRENFIELD, Zoë.*\$620.*blindness.*Signed by Zoë Wrenfield/,
  );
});

test('a shared tablet leaves patient mode only for its user’s PIN', async ({ devices, demo }) => {
  const page = await devices.signedIn('orgowner');
  await pairTablet(page, ['nurse']);
  const chart = await openChart(page, demo);
  await handOver(page, 'Ask about photos');
  await button(page, 'Staff only').click();
  await expect(button(page, 'Leave patient mode')).toHaveCount(0);
  await enterPin(dialog(page), '9'.repeat(DEMO_PINS.nurse.length));
  await expect(dialog(page).getByRole('alert')).toContainText('PIN');
  await expectAccessible(page, 'Taking the tablet back');
  await enterPin(dialog(page), DEMO_PINS.nurse);
  await onScreen(page, 'treatment');
  expect(await chart.signed()).toEqual([]);
});

test('a form that is built at the desk is the one that a tablet then offers', async ({ devices, demo }) => {
  const page = await devices.signedIn('orgowner', DESKTOP);
  await goTo(page, 'Consent forms');
  await expectAccessible(page, 'Consent forms');
  await link(page, 'New form').click();
  await fill(page, { Name: 'Our filler consent', For: 'Dermal filler' });
  await expectAccessible(page, 'A new form');
  await button(page, 'Create form').click();
  for (const Wording of ['I have read the leaflet.', 'I accept the risks.']) {
    await link(page, 'Add a question').click();
    await fill(page, { Type: 'Tick to agree', Wording });
    await button(page, 'Save question').click();
  }
  await link(page, 'Add a question').click();
  await fill(page, { Type: 'Several choices', Wording: 'Have you had any of these?', Choices: 'Threads' });
  await button(page, 'Save question').click();
  await expect(page.getByRole('alert')).toContainText('Give at least two choices.');
  await fill(page, { Choices: 'Threads\nImplants, of any kind' });
  await field(page, 'Implants, of any kind').check();
  await expectAccessible(page, 'A question');
  await button(page, 'Save question').click();

  const questions = page.getByRole('list', { name: 'Questions' }).getByRole('listitem');
  await button(page, 'Move question 3 up').click();
  await expect(questions).toHaveText([/leaflet/, /Implants, of any kind warns/, /risks/]);
  await questions.nth(2).dragTo(questions.nth(0), { sourcePosition: { x: 24, y: 20 } });
  await expect(questions).toHaveText([/risks/, /leaflet/, /any of these/]);
  await expectAccessible(page, 'The builder');
  await button(page, 'View version 2').click();
  await expect(dialog(page).getByRole('checkbox')).toHaveCount(1);

  const tablet = await devices.signedIn('nurse');
  const chart = await openChart(tablet, demo);
  await takeForms(tablet);
  await expect(app.section(tablet, 'Forms')).toContainText('Have you had any of these? Threads, Implants, of any kind');
  await upToDate(tablet);
  expect((await chart.signed())[0].wording).toMatchObject({ name: 'Our filler consent', edition: 6 });
});

test('the forms of a treatment on an earlier day are entered from paper, and consent can be withdrawn', async ({
  devices,
  demo,
}) => {
  const page = await devices.signedIn('nurse');
  const patientId = await addPatient(demo);
  const chart = await addChart(demo, patientId, { occurredAt: '2027-03-10T10:00:00+11:00' });
  await page.goto(chart.path);
  await button(page, 'Take consent').click();
  await fill(dialog(page), { Cost: '$300' });
  await button(page, 'Enter from paper').click();
  const form = dialog(page, 'Dermal filler consent');
  await expect(field(form, 'Date signed')).toHaveValue('10/03/2027');
  for (const tick of await form.getByRole('checkbox').all()) await tick.check();
  await save(form);
  await expect(app.section(page, 'Forms')).toContainText('10th March 2027, Priya Castellan, $300');

  await page.goto(`/nurse/patients/${patientId}/details?view=forms`);
  await button(page, /^Withdraw Dermal filler consent/).click();
  await fill(dialog(page), { Reason: 'Rang to cancel her course' });
  await save(dialog(page));
  await expect(page.getByRole('list', { name: 'Signed forms' })).toContainText('Withdrawn');
  await expectAccessible(page, 'A patient’s signed forms');
});
