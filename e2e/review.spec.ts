import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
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
  section,
  signIn,
  syncStatus,
  upToDate,
} from './support/app';
import { balance, card, discard, fillDose, HYALEASE, rows, serverHolds, serverLines } from './support/drugbook';
import { DESKTOP, expect, test } from './support/test';

test('a dose from an expired batch warns, is flagged once confirmed, and a manager checks it', async ({
  demo,
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  const form = await fillDose(page, '2', 'Lignovale 2%', /LI24310A/);
  await button(form, 'Save dose').click();
  await expect(form.getByRole('alert')).toContainText('Batch LI24310A expired on 8th March 2027.');
  await expect(card(page, 'Lignovale 2%').getByRole('listitem').filter({ hasText: 'LI24310A' })).toContainText('9 mL');
  await button(form, 'It is correct, save it').click();
  await expect(rows(page).first()).toContainText('Expired batch');
  await expect
    .poll(async () => (await serverLines(demo, MEDICINES.anaesthetic)).at(-1))
    .toMatchObject({ quantity: '-2', batchBalance: '7', flags: ['expired'] });
  await goTo(page, 'Sync');
  await expect(section(page, 'Your work').getByRole('listitem')).toHaveText([/Dose of 2\smL.*Flagged/]);

  const owner = await devices.atDrugbook('orgowner', DESKTOP);
  await goTo(owner, 'Review work');
  await link(owner, 'Flagged (2)').click();
  await button(owner.getByRole('listitem').filter({ hasText: 'Priya Castellan' }), 'Mark as checked').click();
  await save(dialog(owner));
  await expect(link(owner, 'Flagged (1)')).toBeVisible();
  await expect(section(page, 'Reviewed by a manager')).toContainText('Imogen Thackeray accepted it.');
});

test('an overdraw warns, raises the Incorrect Balance banner, and is resolved by a manager’s count', async ({
  demo,
  devices,
}) => {
  const page = await devices.atDrugbook('nurse');
  const form = await fillDose(page, '4600');
  await button(form, 'Save dose').click();
  await expect(form.getByRole('alert')).toContainText('4,600 units is an unusually large dose');
  await expect(form.getByRole('alert')).toContainText('to −100 units, below zero.');
  await button(form, 'It is correct, save it').click();
  await expect(balance(page)).toHaveText('−100 units');
  await expect(rows(page).first()).toContainText('Overdrawn');
  await expect(page.getByText('1 discrepancy needs looking into')).toBeVisible();
  await link(page.getByRole('main'), 'What to do').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Incorrect Balance');
  await link(page, 'Back to the drugbook').click();
  await serverHolds(demo, ['-4600']);

  const owner = await devices.atDrugbook('orgowner', DESKTOP);
  await link(owner, 'Review').click();
  await expect(owner.getByRole('heading', { level: 2 })).toHaveText(['Hyalease: overdrawn by 100 units']);
  await button(owner, 'Review').click();
  const review = dialog(owner, 'Review a discrepancy');
  await choose(review, /^Resolved/);
  await fill(review, { 'What was found or done': 'A delivery was never entered' });
  await button(review, 'Save review').click();
  await expect(review.getByRole('alert')).toContainText('The register still shows −100 units.');

  // The balance moves while the manager is counting.
  await field(review, 'Counted on the shelf').fill('1400');
  const [{ batch, expiry }] = await serverLines(demo);
  const delivery = { clinicId: CLINICS.surryHills.id, productId: HYALEASE.id, quantity: '1000', batch, expiry };
  await demo.post('/api/v1/drug_entries/create', { id: crypto.randomUUID(), ...delivery });
  await expect(owner.getByText('A later entry has made up the shortfall.')).toBeAttached();
  await button(review, 'Save review').click();
  await expect(review.getByRole('alert')).toContainText('The balance has changed to 900 units.');
  await button(review, 'Save review').click();
  await expect(review.getByRole('alert')).toContainText('This adds an adjustment of +500 units');
  await button(review, 'It is correct, save it').click();
  await expect(owner.getByText('Nothing to look into')).toBeVisible();

  await serverHolds(demo, ['-4600', '1000', '500']);
  await expect(balance(page)).toHaveText('1,400 units');
  await expect(page.getByText('Incorrect Balance')).toHaveCount(0);
});

test('a revoked device’s work is held, and its author sees one item applied and one dismissed', async ({
  demo,
  devices,
}) => {
  const [page, owner] = await Promise.all([devices.atDrugbook('nurse'), devices.atDrugbook('orgowner', DESKTOP)]);
  await goOffline(page);
  await discard(page, '50');
  await discard(page, '70');

  await goTo(owner, 'Devices');
  await button(owner, /^Revoke .*Priya Castellan$/).click();
  await save(dialog(owner));
  await expect(owner.getByRole('row', { name: 'Priya Castellan' })).toContainText('Revoked');

  await goOnline(page);
  await onScreen(page, 'sign-in');
  // The demo starts with one held item.
  await expect.poll(async () => (await demo.get('/api/v2/sync/review')).held).toBe(3);
  await signIn(page, 'nurse');
  await expect(syncStatus(page)).toHaveText('Up to date · 2 held');
  await expect(balance(page)).toHaveText('4,500 units');
  await goTo(page, 'Sync');
  await expect(section(page, 'Your work').getByRole('listitem')).toHaveText([/Held.*revoked/, /Held.*revoked/]);

  await goTo(owner, 'Review work');
  const item = (text: string) => owner.getByRole('listitem').filter({ hasText: text });
  await button(item('Discarded 50 units'), 'Apply').click();
  await save(dialog(owner));
  await button(item('Discarded 70 units'), 'Dismiss').click();
  await button(dialog(owner), 'Dismiss').click();
  await expect(field(owner, 'Reason')).toHaveAttribute('aria-invalid', 'true');
  await fill(dialog(owner), { Reason: 'Entered twice' });
  await save(dialog(owner));
  await expect(link(owner, 'Held (1)')).toBeVisible();

  await upToDate(page);
  await expect(section(page, 'Reviewed by a manager').getByRole('listitem')).toHaveText([
    /Discarded 70\sunits.*Imogen Thackeray dismissed it: Entered twice\./,
    /Discarded 50\sunits.*Imogen Thackeray accepted it\./,
  ]);
  expect((await serverLines(demo)).slice(1)).toMatchObject([{ quantity: '-50', operatorName: 'Priya Castellan' }]);
});
