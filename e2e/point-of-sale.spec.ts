import { randomUUID } from 'node:crypto';
import { areaId } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { expectAccessible } from './support/accessibility';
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
import { expect, test } from './support/test';

const CLINIC = `/api/v2/clinics/${CLINICS.surryHills.id}`;

test('two offline tablets charge one chart, both payments are kept and flagged, and one is refunded', async ({
  demo,
  devices,
}) => {
  const chart = await addChart(demo, await addPatient(demo));
  const stock = {
    clinicId: CLINICS.surryHills.id,
    productId: MEDICINES.lipFiller.id,
    batch: 'TILL-1',
    expiry: '2090-01-31',
  };
  await demo.post('/api/v1/drug_entries/create', { ...stock, id: randomUUID(), quantity: '2' });
  for (const [site, quantity] of [
    ['lips', '0.3'],
    ['chin', '0.25'],
  ] as const) {
    const dose = { areaId: areaId(site), medicineId: stock.productId, batch: stock.batch, quantity };
    await demo.post(`${CLINIC}/treatments/${chart.id}/doses`, { ...dose, id: randomUUID() });
  }
  const takings = async () => (await demo.get(`${CLINIC}/pos/takings`)).totals;
  const before = await takings();
  const [page, other] = [await devices.signedIn('nurse'), await devices.signedIn('nurse2')];
  for (const tablet of [page, other]) await goOffline(tablet);

  await goTo(page, 'Point of sale');
  await onScreen(page, 'pos');
  await link(page, 'Price list').click();
  await link(page, 'Add a price').click();
  await fill(dialog(page), { Name: 'Cold pack', Price: '7.49' });
  await save(dialog(page));
  await expectAccessible(page, 'price list');

  await page.goto(chart.path);
  await link(page, 'Take payment').click();
  const form = dialog(page, 'Take payment');
  await expect(field(form, 'Quantity, mL')).toHaveValue('0.55');
  await button(form, /^Cold pack/).click();
  // 0.55 mL at $590.00, and $7.49.
  await expect(field(form, 'Total')).toContainText('$331.99');
  await choose(form, 'Cash');
  await fill(form, { 'Cash handed over': '300' });
  await button(form, 'Record payment').click();
  await expect(form.getByRole('alert')).toContainText('less than the $332.00 due in cash');
  await expectAccessible(page, 'sale');
  await page.reload();
  await fill(form, { 'Cash handed over': '350' });
  await save(form);
  const receipt = page.getByRole('article', { name: 'Receipt' });
  await expect(receipt).toContainText(
    /Tax invoice.*ABN 51 824 753 556.*Zoë Wrenfield.*Cold pack.*GST included\$30\.18.*\$350\.00\$18\.00/,
  );
  await expectAccessible(page, 'receipt');
  await page.goto(chart.path);
  await expect(link(page, 'Paid $331.99')).toBeVisible();

  await goTo(other, 'Point of sale');
  await link(other, 'Take payment: WRENFIELD, Zoë').click();
  await choose(dialog(other), 'Card terminal');
  await save(dialog(other));
  for (const tablet of [page, other]) {
    await goOnline(tablet);
    await expect.poll(async () => (await takings()).netCents - before.netCents).toBe(tablet === page ? 33_199 : 65_649);
  }
  await expect(other.getByText('Priya Castellan also took $331.99')).toBeVisible();

  await button(other, 'Refund').click();
  await fill(dialog(other), { Reason: 'Paid twice' });
  await save(dialog(other));
  await link(other, 'Done').click();
  await expect(other.getByRole('table')).toContainText('Refund: Paid twice');
  await expectAccessible(other, 'takings');
  await expect
    .poll(takings)
    .toMatchObject({ cashCents: before.cashCents + 33_200, terminalCents: before.terminalCents });
  await upToDate(page);
});
