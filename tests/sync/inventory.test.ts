import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { closeRequest, requestStock, setReorderLevel } from '#domain/inventory/commands';
import { inventoryRequests, reorderLevels } from '#domain/inventory/records';
import { MINUTE } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { clinicForFile, statuses, STOCK } from './clinic';

const { server, tabletOf } = clinicForFile();
const { medicineId } = STOCK;

test('the reorder level that was set last stands, whichever tablet syncs last', async () => {
  const [early, late] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  await early.save(setReorderLevel, { medicineId, level: '3' });
  server.advanceClock(MINUTE);
  await late.save(setReorderLevel, { medicineId, level: '8' });
  for (const tablet of [late, early]) await tablet.sync();
  expect(await early.rows(reorderLevels)).toMatchObject([{ level: '8' }]);
});

test('cancelling offline a request that has been declined meanwhile changes nothing, and troubles no manager', async () => {
  const tablet = await tabletOf('nurse');
  const { id } = await tablet.save(requestStock, { lines: [{ medicineId, quantity: '5' }] });
  await tablet.sync();
  await tablet.save(closeRequest, { requestId: id, status: 'cancelled' });
  const decision = { id: randomUUID(), status: 'declined', note: 'We have plenty' };
  await (
    await server.as('orgowner')
  ).post(`/api/v2/clinics/${CLINICS.surryHills.id}/inventory-requests/${id}/decision`, decision);
  await tablet.sync();
  expect(await tablet.rows(inventoryRequests)).toMatchObject([{ status: 'declined', closedAt: null }]);
  expect(await statuses(tablet)).toEqual(['applied', 'applied']);
});
