import { expect, type Locator, type Page } from '@playwright/test';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { button, choose, dialog, field, fill, save } from './app';
import type { Demo } from './demo';

/** The demo never uses Hyalease: each clinic has one line of it, an opening balance of 4,500 units in one batch. */
export const HYALEASE = MEDICINES.dissolver;

export const card = (page: Page, medicine = 'Hyalease') => page.getByRole('article', { name: medicine, exact: true });
export const balance = (page: Page, medicine = 'Hyalease') => card(page, medicine).locator('strong');
export const rows = (page: Page) => page.getByRole('table', { name: /entries$/i }).locator('tbody tr');

type Action =
  | 'Record a dose'
  | 'Receive stock'
  | 'Discard'
  | 'Transfer to another clinic'
  | 'Return to supplier'
  | 'Report a loss';

/** Opens an entry's form from a medicine's card on the drugbook. */
export async function openEntry(page: Page, action: Action, medicine = 'Hyalease') {
  if (action === 'Record a dose') await button(page, `Dose of ${medicine}`).click();
  else if (action === 'Receive stock') await button(page, `Receive ${medicine}`).click();
  else {
    await button(page, `More for ${medicine}`).click();
    await button(dialog(page, medicine), action).click();
  }
  return dialog(page, action);
}

export async function record(page: Page, action: Action, values: Record<string, string>, medicine = 'Hyalease') {
  const form = await openEntry(page, action, medicine);
  await fill(form, values);
  await save(form);
}

export const discard = (page: Page, quantity: string) =>
  record(page, 'Discard', { Quantity: quantity, Reason: 'Part vial left over' });

export async function pickPatient(form: Locator, search = 'Ashgrove') {
  await field(form, 'Patient').fill(search);
  await form.getByRole('list', { name: 'Matching patients' }).getByRole('button').first().click();
}

/** A dose form filled in for one of the demo's patients, and not yet saved. */
export async function fillDose(page: Page, dose: string, medicine = 'Hyalease', batch?: RegExp) {
  const form = await openEntry(page, 'Record a dose', medicine);
  await pickPatient(form);
  if (batch) await choose(form, batch);
  await fill(form, { Dose: dose });
  return form;
}

/** `entry` is as its row reads, such as `Discarded −50 units`. */
export async function openCorrection(page: Page, entry: string, medicine = 'Hyalease') {
  await button(page, `Correct: ${entry} of ${medicine}`).click();
  return dialog(page, 'Correct an entry');
}

export async function correct(page: Page, entry: string, values: Record<string, string>) {
  const form = await openCorrection(page, entry);
  await fill(form, { 'What was wrong': 'Misread the amount', ...values });
  await save(form);
}

/** A medicine's lines as the server holds them, oldest first. */
export async function serverLines(demo: Demo, medicine = HYALEASE, clinic = CLINICS.surryHills) {
  const { items } = await demo.get('/api/v1/drug_entries/list', {
    clinicId: clinic.id,
    productId: medicine.id,
    limit: 200,
  });
  return items.toReversed();
}

/** Waits until the server's Hyalease register holds exactly these changes after the demo's opening balance. */
export const serverHolds = (demo: Demo, changes: string[], clinic = CLINICS.surryHills) =>
  expect
    .poll(async () => (await serverLines(demo, HYALEASE, clinic)).map(({ quantity }) => quantity))
    .toEqual(['4500', ...changes]);
