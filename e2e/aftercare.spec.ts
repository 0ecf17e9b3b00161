import { randomUUID } from 'node:crypto';
import { areaId } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { pdfText } from '../tests/support/pdf-text';
import { expectAccessible } from './support/accessibility';
import {
  button,
  dialog,
  download,
  fill,
  goOffline,
  goOnline,
  goTo,
  link,
  onScreen,
  save,
  section,
} from './support/app';
import { addChart, addPatient } from './support/chart';
import { DESKTOP, expect, test } from './support/test';

test('an organisation’s own advice reaches the sheet that a tablet previews offline and emails on sync', async ({
  devices,
  demo,
}) => {
  const desk = await devices.signedIn('orgowner', DESKTOP);
  await goTo(desk, 'Aftercare');
  await link(desk, 'Customise Anti-wrinkle injections').click();
  await fill(desk, { Name: 'Our anti-wrinkle care', 'Looking after yourself': 'No headstands today.' });
  await expectAccessible(desk, 'An aftercare template');
  await button(desk, 'Preview').click();
  await expect(dialog(desk)).toContainText(/Aurelox 100.*No headstands today.*drooping eyelid/);
  await button(desk, 'Close').click();
  await button(desk, 'Save template').click();
  await expect(link(desk, 'Edit Our anti-wrinkle care')).toBeVisible();
  await expectAccessible(desk, 'Aftercare templates');
  await link(desk, 'On every sheet').click();
  for (const number of ['1300 975 707', '1300 975 708']) {
    await fill(desk, { 'After-hours contact': number });
    await button(desk, 'Save settings').click();
    await expect.poll(async () => (await demo.get('/api/v2/aftercare/global-settings')).afterHours).toBe(number);
  }
  await expectAccessible(desk, 'Aftercare settings');

  const chart = await addChart(demo, await addPatient(demo));
  const dose = {
    id: randomUUID(),
    areaId: areaId('glabella'),
    medicineId: MEDICINES.aurelox.id,
    batch: 'AX1',
    quantity: '18',
  };
  await demo.post(`/api/v2/clinics/${CLINICS.surryHills.id}/treatments/${chart.id}/doses`, dose);
  const page = await devices.signedIn('nurse');
  await goOffline(page);
  await page.goto(`${chart.path}?step=finish`);
  const panel = section(page, 'Aftercare');
  await button(panel, 'Preview').click();
  await expect(dialog(page)).toContainText(/Frown lines: 18\sunits \(batch AX1\).*No headstands today.*1300 975 708/s);
  await expectAccessible(page, 'The aftercare sheet');
  await button(page, 'Close').click();
  await button(panel, 'Email aftercare').click();
  await save(dialog(page));
  await expect(panel).toContainText('Goes when this device syncs');
  await goOnline(page);
  await expect(panel.getByRole('listitem')).toHaveText([/zoe@patients.example In the demo mailbox/], {
    timeout: 30_000,
  });
  await expectAccessible(page, 'A chart’s aftercare');
  const { bytes } = await download(page, button(panel, 'As sent'));
  expect(await pdfText(bytes)).toMatch(/Zoë Wrenfield.*Aurelox 100: 18 units.*No headstands today/);

  const visitor = await devices.blank();
  await visitor.goto('/mailbox?search=zoe@patients');
  await onScreen(visitor, 'mailbox');
  await expect(visitor.getByRole('article')).toHaveText([/Attached: aftercare.pdf/]);
  await expect(visitor.getByRole('main')).not.toContainText(/Aurelox|Wrenfield/);
});
