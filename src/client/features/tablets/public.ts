import { KeyRound, TabletSmartphone } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Screen, type Section } from '../../app/screen';

const unlock = defineScreen({ name: 'unlock', title: 'Unlock', offline: true, load: () => import('./unlock-page') });
const myPin = defineScreen({
  name: 'my-pin',
  title: 'My PIN',
  capability: 'clinic.enter',
  offline: false,
  load: () => import('./office/my-pin-page'),
});
const pairDevice = defineScreen({
  name: 'pair-device',
  title: 'Shared tablets',
  capability: 'sync.review',
  offline: false,
  load: () => import('./office/pair-device-page'),
});

const label = 'Offline work';
const pairing = { screen: pairDevice, label: 'Shared tablets', icon: TabletSmartphone };

/** The platform's staff pair tablets, and unlock none. */
export const platformTablets: Section = { routes: { 'pair-device': pairDevice }, menu: [{ label, items: [pairing] }] };

export const tablets: Section = {
  routes: { ...platformTablets.routes, 'my-pin': myPin },
  menu: [{ label, items: [pairing, { screen: myPin, label: 'My PIN', icon: KeyRound }] }],
};

export const tabletPublicPages: Record<string, Screen> = { '/unlock': unlock };

export const PinReminder = lazy(() => import('./pin-reminder'));
export const UnpairDialog = lazy(() => import('./office/unpair-dialog'));
export const WitnessDialog = lazy(() => import('./witness-dialog'));
export const PinPad = lazy(() => import('./pin-pad').then((pad) => ({ default: pad.PinPad })));
