import { expect, test } from 'vitest';
import { seedDemo } from '#server/demo/seed';
import { serverForFile } from '../support/server';
import { V1 } from './support/compliance';
import { ok } from './support/drugbook';

// The demo's stories are told back from today, so on this day they straddle two periods.
const server = serverForFile({ image: '', now: () => '2027-03-02T01:00:00.000Z' });

test('on the second of a month, the demo seeds with a queue to review and the main clinic left to start', async () => {
  await seedDemo(server.services);
  const { items } = await ok((await server.as('superadmin')).get(`${V1}/superAdminCompliance`, { sort: 'clinicName' }));
  expect(Object.fromEntries(items.map(({ clinicName, status }) => [clinicName, status]))).toMatchObject({
    'Banksia Fitzroy': 'submitted',
    'Banksia Surry Hills': 'not-started',
    'Fernleaf Sandy Bay': 'in-progress',
    'Ironbark Braddon': 'changes-requested',
    'Lumen New Farm': 'submitted',
  });
});
