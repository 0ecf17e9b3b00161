import { expect, type Locator, type Page } from '@playwright/test';
import { button, choose, dialog, field, fill, goTo, link, onScreen, save, section, upToDate } from './app';

interface WantedItem {
  medicine: string;
  site: string;
  quantity: string;
  route?: string;
}

export async function fillItems(form: Locator, items: WantedItem[]) {
  for (const [at, { medicine, site, quantity, route = 'Intramuscular' }] of items.entries()) {
    if (at > 0) await button(form, 'Add a site or medicine').click();
    const row = form.getByRole('group', { name: `Item ${at + 1}`, exact: true });
    await fill(row, { Medicine: medicine, Site: site, Route: route, 'Most per treatment': quantity });
  }
}

/** From a screen that shows a patient's scripts, such as her chart. It works offline. */
export async function requestScript(nurse: Page, items: WantedItem[]) {
  await button(section(nurse, 'Scripts'), 'Request a script').click();
  const form = dialog(nurse, 'Request a script');
  await fillItems(form, items);
  const address = field(form, 'Patient’s address');
  if (!(await address.inputValue())) await address.fill('3 Example Street, Redfern NSW 2016');
  await save(form);
}

/** Opens a waiting script from the doctor's queue. */
export async function openFromQueue(doctor: Page, patientName: string) {
  await goTo(doctor, 'Scripts');
  await onScreen(doctor, 'scripts');
  const waiting = doctor.getByRole('list', { name: 'Queue' }).locator('> li').filter({ hasText: patientName });
  await link(waiting, /^Review and/).click();
  await onScreen(doctor, 'script');
}

export async function signScript(doctor: Page, patientName: string) {
  await openFromQueue(doctor, patientName);
  await button(doctor, 'Consult and sign').click();
  const form = dialog(doctor, 'Sign the script');
  await choose(form, 'By video');
  await fill(form, { 'Consultation notes': 'History reviewed. No contraindications.' });
  await save(form);
}

/** Ends once the nurse's device holds the signed script. `patientName` is any part of `FAMILY, Given`. */
export async function requestAndSignScript(nurse: Page, doctor: Page, patientName: string, items: WantedItem[]) {
  await requestScript(nurse, items);
  await upToDate(nurse);
  await signScript(doctor, patientName);
  await expect(
    section(nurse, 'Scripts')
      .getByRole('listitem', { name: /^Script/ })
      .first(),
  ).toContainText('Valid');
}
