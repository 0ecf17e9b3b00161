import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging, wholeNumber } from '../api/lists';
import { user } from '../identity/public';
import { id } from '../kernel/ids';
import { optionalText, text } from '../kernel/text';
import { newPin, pin } from './pin';

const managers = { anywhere: 'sync.review' } as const;

/** The secret that a device made for itself, and gives when it signs in. */
const deviceKey = id;

const pairing = z.object({
  id: z.string(),
  _id: z.string(),
  deviceId: z.string(),
  name: z.string(),
  organisationId: z.string(),
  clinicId: z.string(),
  clinicName: z.string(),
  idleMinutes: z.int(),
  pairedAt: z.string(),
});
export type Pairing = z.infer<typeof pairing>;

export const pairDevice = defineContract({
  name: 'pairDevice',
  summary: 'Make a device a clinic’s shared tablet, or change the name or idle time of one that already is',
  method: 'POST',
  path: '/api/v1/clinics/pairDevice',
  access: managers,
  input: z.object({
    clinicId: id,
    deviceKey,
    name: text(80, 'Name the tablet.'),
    idleMinutes: wholeNumber(1, 60).default(5),
  }),
  output: pairing,
});

export const unpairDevice = defineContract({
  name: 'unpairDevice',
  summary: 'Unpair a tablet. At its next contact it locks, sends its unsent work, and removes the clinic’s records',
  method: 'POST',
  path: '/api/v1/clinics/unPairDevice',
  access: managers,
  input: z.object({ deviceId: id }),
  output: z.object({ deviceId: z.string(), unpairedAt: z.string() }),
});

export const listPairedDevices = defineContract({
  name: 'listPairedDevices',
  summary: 'List the tablets paired with one clinic, or with any that the caller manages',
  method: 'GET',
  path: '/api/v1/clinics/getPairedDevice',
  access: managers,
  input: z.object({ clinicId: id.optional(), ...paging }),
  output: listOf(pairing.extend({ lastContactAt: z.string(), unsent: z.int() })),
});

export const listClinicsToPair = defineContract({
  name: 'listClinicsToPair',
  summary: 'List the clinics with which the caller may pair a device',
  method: 'GET',
  path: '/api/v1/clinics/fetchClinicToPair',
  access: managers,
  input: z.object({ search: optionalText(100).optional(), ...paging }),
  output: listOf(z.object({ id: z.string(), _id: z.string(), name: z.string() })),
});

export const setMyPin = defineContract({
  name: 'setMyPin',
  summary: 'Set the PIN with which the caller unlocks shared tablets. This lifts any lock-out',
  method: 'PUT',
  path: '/api/v2/me/pin',
  access: 'signed-in',
  input: z.object({
    password: z.string({ error: 'Enter your password.' }).min(1, 'Enter your password.').max(1024),
    pin: newPin,
  }),
  output: z.object({ setAt: z.string() }),
});

export const issueTabletKey = defineContract({
  name: 'issueTabletKey',
  summary: 'Trade a paired tablet’s secret and a person’s PIN for the key that the tablet keeps under that PIN',
  method: 'POST',
  path: '/api/v2/tablet/keys',
  access: 'public',
  input: z.object({ deviceKey, userId: id, pin }),
  output: z.object({ keyId: z.string(), key: z.string(), grant: z.string(), user }),
});

const person = z.object({ id: z.string(), name: z.string(), lockedOut: z.boolean() });
export type TabletPerson = z.infer<typeof person>;

export const checkTablet = defineContract({
  name: 'checkTablet',
  summary: 'A tablet reports on itself, and learns whether it is still paired and who may unlock it',
  method: 'POST',
  path: '/api/v2/tablet/check',
  access: 'public',
  input: z.object({
    deviceKey,
    unsent: z.int().min(0).max(10_000_000).optional(),
    /** Keys that it has thrown away after too many wrong PINs. */
    lockedKeyIds: z.array(id).max(500).default([]),
    /** It has been unpaired, and has now removed the clinic's records. */
    wiped: z.boolean().default(false),
  }),
  output: z.object({
    pairing: pairing.nullable(),
    people: z.array(person),
    /** The keys that still work, each with its holder's access as it is now. */
    keys: z.array(z.object({ keyId: z.string(), user })),
  }),
});
