import { expect, type Page } from '@playwright/test';
import { button, choose, dialog, field, fill, onScreen } from './app';

/** Opens one of the forms that a chart offers, and gives the tablet to the patient. */
export async function handOver(page: Page, take: string, details: Record<string, string> = {}) {
  await button(page, new RegExp(`^${take}( again)?$`)).click();
  await fill(dialog(page), details);
  await button(dialog(page), 'Hand to the patient').click();
  await onScreen(page, 'patient-mode');
}

export async function drawSignature(page: Page) {
  const pad = field(page, 'Signature box');
  await pad.hover({ position: { x: 60, y: 100 } });
  await page.mouse.down();
  for (const [at, y] of [30, 120, 50, 110, 70].entries()) await pad.hover({ position: { x: 110 + 50 * at, y } });
  await page.mouse.up();
}

export async function takeBack(page: Page) {
  await button(page, 'Staff only').click();
  await button(page, 'Leave patient mode').click();
  await expect(page.getByRole('main')).not.toHaveAttribute('data-screen', 'patient-mode');
}

export async function finishSigning(page: Page) {
  await button(page, 'Sign and finish').click();
  await expect(page.getByText('Please hand the tablet back.')).toBeVisible();
}

/**
 * Takes the questionnaire, with every answer No, and the consent, on a page that shows a chart's forms. The patient
 * declines an emailed copy. The device must not be a shared tablet on which the user has a PIN.
 */
export async function takeForms(page: Page, { cost = '$450' } = {}) {
  await handOver(page, 'Take questionnaire');
  for (const no of await page.getByRole('radio', { name: 'No', exact: true }).all()) await no.check();
  await choose(page, 'Type my name instead');
  await fill(page, { 'Your full name': 'Example Patient' });
  await finishSigning(page);
  await takeBack(page);

  await handOver(page, 'Take consent', { Cost: cost });
  for (const tick of await page.getByRole('checkbox').all())
    await tick.setChecked(await tick.evaluate((box) => box.closest('[aria-label="Signature"]') === null));
  await drawSignature(page);
  await finishSigning(page);
  await takeBack(page);
  await expect(button(page, 'Take consent again')).toBeVisible();
}
