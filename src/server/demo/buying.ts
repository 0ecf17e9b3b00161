import { PLATFORM_ID } from '#domain/kernel/ids';
import { sellers } from '#server/features/invoices/public';
import { writeSynced } from '#server/platform/sync/ledger';
import type { Seed } from './apply-events';

// The ABN is the published example of the check digits. The bank account does not exist.
const SELLER = {
  name: 'Ampoule Demo Supplies Pty Ltd (fictional)',
  abn: '51824753556',
  address: '1 Rosella Way, Pyrmont NSW 2009',
  email: 'accounts@demo.example',
  bsb: '000000',
  accountNumber: '00000001',
  termsDays: 14,
};

export const seedBuying: Seed = async (tx, services) => {
  await writeSynced(tx, services.sync, PLATFORM_ID, (version) =>
    tx.insert(sellers).values({ ...SELLER, id: PLATFORM_ID, organisationId: PLATFORM_ID, version }),
  );
};
