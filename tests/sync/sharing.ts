import { tidyUp } from '#client/data/housekeeping';
import { pairThisDevice } from '#client/data/pairing';
import { unlock } from '#client/data/pins';
import { signOut } from '#client/data/session';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { DEMO_PINS } from '#server/demo/tablets';
import { newTablet } from '../support/tablet';
import { catalogue } from './jottings';

export const clinicId = CLINICS.surryHills.id;

export const unlockAs = (tablet, login: string, pin = DEMO_PINS[login]) =>
  unlock(tablet.device, ACCOUNTS[login].id, pin);

export async function switchTo(tablet, login: string) {
  await signOut(tablet.device);
  await unlockAs(tablet, login);
}

/** Paired by the owner, and unlocked once with a network by each of these. The last is active. */
export async function sharedBy(server, ...logins: string[]) {
  const tablet = await newTablet(server, catalogue).signIn('orgowner');
  await pairThisDevice(tablet.device, { clinicId, name: 'Room 1 iPad' });
  for (const login of logins) {
    await switchTo(tablet, login);
    await tablet.sync();
    await tidyUp(tablet.device);
  }
  return tablet;
}

export const setAside = (tablet) => tablet.read((tables) => tables.setAside.count());
export const pairingOn = (tablet) => tablet.read((tables) => tables.get('tablet'));
