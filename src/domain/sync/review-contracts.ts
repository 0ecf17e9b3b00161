import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText, text } from '../kernel/text';
import { receipt } from './protocol';

const access = { anywhere: 'sync.review' } as const;

const reviewItem = receipt.extend({
  summary: z.string(),
  clinicName: z.string().nullable(),
  timeZone: z.string().nullable(),
  authorName: z.string(),
  deviceName: z.string().nullable(),
  savedAt: z.string(),
  receivedAt: z.string(),
  /** False when the reviewer lacks the permission for this kind of work, and sees only its title. */
  mayDecide: z.boolean(),
  /** The operation exactly as it arrived. */
  raw: z.string().nullable(),
});
export type ReviewItem = z.infer<typeof reviewItem>;

export const listReviewItems = defineContract({
  name: 'listReviewItems',
  summary: 'List held, flagged or already reviewed work at the clinics the caller manages',
  method: 'GET',
  path: '/api/v2/sync/review',
  access,
  readsPatients: true,
  input: z.object({ show: z.enum(['held', 'flagged', 'reviewed']).default('held'), ...paging }),
  output: listOf(reviewItem).extend({ held: z.int(), flagged: z.int() }),
});

export const acceptWork = defineContract({
  name: 'acceptWork',
  summary: 'Apply a held operation once, under its author, or mark a flagged one as checked',
  method: 'POST',
  path: '/api/v2/sync/review/{id}/accept',
  access,
  input: z.object({ id, note: optionalText(1000).optional() }),
  output: receipt,
});

export const dismissWork = defineContract({
  name: 'dismissWork',
  summary: 'Dismiss a held operation with a reason. It stays on record and is never applied',
  method: 'POST',
  path: '/api/v2/sync/review/{id}/dismiss',
  access,
  input: z.object({ id, note: text(1000, 'Say why this is being dismissed.') }),
  output: receipt,
});

const device = z.object({
  id: z.string(),
  name: z.string(),
  lastContactAt: z.string(),
  unsent: z.int(),
  people: z.array(z.string()),
  clinics: z.array(z.string()),
  /** Every upload grant that the caller's staff held on it has been revoked. */
  revoked: z.boolean(),
  /** For a shared tablet. It is `unpaired` until it reports that the clinic's records are `wiped`. */
  pairing: z.enum(['paired', 'unpaired', 'wiped']).nullable(),
});
export type Device = z.infer<typeof device>;

export const listDevices = defineContract({
  name: 'listDevices',
  summary: 'List the devices that have synced the clinics the caller manages',
  method: 'GET',
  path: '/api/v2/devices',
  access,
  input: z.object(paging),
  output: listOf(device),
});

export const revokeDevice = defineContract({
  name: 'revokeDevice',
  summary:
    'Unpair a device, sign the clinic’s staff out of it and revoke their grants there. Work it sends later is held',
  method: 'POST',
  path: '/api/v2/devices/{id}/revoke',
  access,
  input: z.object({ id }),
  output: z.object({ id: z.string(), grantsRevoked: z.int() }),
});
