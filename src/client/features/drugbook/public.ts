import { BookOpen, Building2, FlaskConical, ListOrdered, Scale, Settings2 } from 'lucide-react';
import { defineScreen, type MenuItem, type Screen, type Section } from '../../app/screen';

export { DrugbookTasks } from './drugbook-tasks';
export { Expiry } from './expiry';
export {
  batchIfChosen,
  BLANK,
  readExpiry,
  doseWarnings,
  expiryOf,
  firstBatchChoice,
  largeDoseWarnings,
  movementOf,
  timeOf,
} from './forms/read-values';
export {
  BatchChoice,
  BatchText,
  DateAndTime,
  ExpiryField,
  MedicineField,
  TimeFields,
  WitnessField,
  useValue,
} from './forms/stock-fields';
export { asOptions, medicineIn, type Stock, type StockedMedicine, useStock, withBatch } from './stock';
export { stockScreen } from './stock-screen';

const floor = { capability: 'drugbook.read', offline: true } as const;
const inner = { ...floor, parent: 'drugbook' };

const balances = defineScreen({ ...floor, name: 'drugbook', title: 'Drugbook', load: () => import('./drugbook-page') });
const entries = defineScreen({
  ...inner,
  name: 'drugbook-entries',
  title: 'Entries',
  load: () => import('./entries-page'),
});
const print = defineScreen({
  ...floor,
  parent: 'drugbook-entries',
  name: 'drugbook-print',
  title: 'Drug register',
  load: () => import('./print-page'),
});
const discrepancies = defineScreen({
  ...inner,
  name: 'drugbook-discrepancies',
  title: 'Discrepancies',
  load: () => import('./discrepancies-page'),
});
const vials = defineScreen({
  ...inner,
  name: 'drugbook-vials',
  title: 'Vials',
  load: () => import('./vials/vials-page'),
});
const setup = defineScreen({
  ...inner,
  name: 'drugbook-setup',
  title: 'Set-up',
  load: () => import('./setup/setup-page'),
});
const clinicSetup = defineScreen({
  ...floor,
  parent: 'drugbook-setup',
  name: 'drugbook-clinic-setup',
  title: 'Clinic set-up',
  load: () => import('./setup/clinic-setup-page'),
});
const overview = defineScreen({
  ...floor,
  offline: false,
  name: 'drugbook-overview',
  title: 'Drugbooks across clinics',
  load: () => import('./office/overview-page'),
});
const article = defineScreen({
  name: 'drugbook-article',
  title: 'Incorrect Balance',
  offline: true,
  load: () => import('./article-page'),
});

const innerRoutes = {
  'drugbook/entries': entries,
  'drugbook/vials': vials,
  'drugbook/print': print,
  'drugbook/discrepancies': discrepancies,
  'drugbook/setup': setup,
  'drugbook/setup/clinic': clinicSetup,
};

const clinicItems: MenuItem[] = [
  { screen: balances, label: 'Drugbook', icon: BookOpen, floor: true },
  { screen: entries, label: 'Entries', icon: ListOrdered },
  { screen: vials, label: 'Vials', icon: FlaskConical },
  { screen: discrepancies, label: 'Discrepancies', icon: Scale },
  { screen: setup, label: 'Set-up', icon: Settings2 },
];
const overviewItem: MenuItem = { screen: overview, label: 'All clinics', icon: Building2 };

const section = (routes: Record<string, Screen>, items: MenuItem[]): Section => ({
  routes: { ...routes, ...innerRoutes },
  menu: [{ label: 'Drug register', items }],
});

/** For a role that works in one clinic at a time. */
export const clinicDrugbook = section({ drugbook: balances }, clinicItems);

/** For a role that also looks across its clinics. */
export const networkDrugbook = section({ drugbook: balances, 'drugbook/clinics': overview }, [
  ...clinicItems,
  overviewItem,
]);

/** For the super admin, who starts from the view across clinics. */
export const platformDrugbook = section({ drugbook: overview, 'drugbook/clinic': balances }, [
  overviewItem,
  ...clinicItems,
]);

export const drugbookPublicPages = { '/drugbook/article': article };

export const drugbookShortcuts = ['/drugbook', '/drugbook/entries', '/drugbook/setup', '/drugbook/setup/clinic'];
