import { randomUUID } from 'node:crypto';
import { ACCOUNTS, CLINICS, DEMO_PASSWORD } from '#server/demo/network';
import { DEMO_PINS } from '#server/demo/tablets';
import { ok } from '../support/drugbook';

export const table = `
#                             super admin owner franc clinic drcli derma doctor nurse basic suppl limit stran anon
pairDevice                    ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
unpairDevice                  ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listPairedDevices             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   404   401
listClinicsToPair             ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    403   403   ok    401
setMyPin                      ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    401

# The credential is in the input: a paired tablet's secret, with a PIN or with the key that a PIN opens
issueTabletKey                ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
unlockSession                 ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
checkTablet                   ok    ok    ok    ok    ok     ok    ok    ok     ok    ok    ok    ok    ok    ok
`;

async function paired(superadmin, clinicId: string) {
  const deviceKey = randomUUID();
  const { deviceId } = await ok(superadmin.post('/api/v1/clinics/pairDevice', { clinicId, deviceKey, name: 'iPad' }));
  return { deviceKey, deviceId };
}

const atFremantle = async ({ superadmin }) => ({
  ...(await paired(superadmin, CLINICS.fremantle.id)),
  userId: ACCOUNTS.outsider.id,
  pin: DEMO_PINS.outsider,
});

export const inputs = {
  pairDevice: () => ({ deviceKey: randomUUID(), name: 'iPad', idleMinutes: 5 }),
  unpairDevice: ({ superadmin, clinic }) => paired(superadmin, clinic.id),
  setMyPin: () => ({ password: DEMO_PASSWORD, pin: DEMO_PINS.outsider }),
  issueTabletKey: atFremantle,
  checkTablet: atFremantle,
  unlockSession: async (place) => ({
    tabletKey: (await ok(place.superadmin.post('/api/v2/tablet/keys', await atFremantle(place)))).key,
  }),
};
