import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { id } from '../kernel/ids';
import type { Transitions } from '../kernel/transitions';
import { isStoredRow, type StoredRow } from './collection';

export const BATCH_LIMIT = 200;
const MOST_CLINICS_PULLED = 20;
export const MOST_WATCHED = 2000;

const counter = z.int().min(0);

/** One saved action, as it travels. */
export const operation = z.object({
  id,
  sequence: counter,
  clinicId: id,
  /** Only a claim. The server takes the author from the grant. */
  authorId: id,
  command: z.string().regex(/^[\w.-]{1,80}$/),
  version: counter,
  payload: z.record(z.string(), z.unknown()),
  savedAt: z.int(),
  clockOffset: z.int(),
  lastContactAt: z.int(),
  seenVersion: counter,
  dependsOn: z.array(id).max(5000),
  /** A colleague's signature on `witnessedText`, made with the key that her PIN opens. */
  witness: z.object({ userId: id, proof: z.string().max(64) }).optional(),
});
export type Operation = z.infer<typeof operation>;

type Witnessed = Pick<Operation, 'id' | 'clinicId' | 'authorId' | 'command' | 'version' | 'payload'>;

export const witnessedText = ({ id: operationId, clinicId, authorId, command, version, payload }: Witnessed) =>
  JSON.stringify([operationId, clinicId, authorId, command, version, payload]);

/** A point in one organisation's history. A server that does not know the tag has been restored to before it. */
export const mark = z.object({ organisationId: id, version: counter, tag: id });
export type Mark = z.infer<typeof mark>;

export const note = z.object({ code: z.string(), message: z.string() });
export type Note = z.infer<typeof note>;

export const RECEIPT_STATUSES = ['applied', 'flagged', 'held', 'dismissed'] as const;
export type ReceiptStatus = (typeof RECEIPT_STATUSES)[number];

export const RECEIPT_TRANSITIONS: Transitions<ReceiptStatus> = {
  held: ['applied', 'dismissed'],
  flagged: ['applied'],
  applied: [],
  dismissed: [],
};

export const tookEffect = (status: ReceiptStatus) => status === 'applied' || status === 'flagged';

export const receipt = z.object({
  id: z.string(),
  /** Null, like `sequence`, when the operation was too malformed to have one. */
  operationId: z.string().nullable(),
  sequence: z.int().nullable(),
  organisationId: z.string(),
  status: z.enum(RECEIPT_STATUSES),
  notes: z.array(note),
  /** The version at which the operation took effect, or was set aside. */
  version: z.int(),
  reviewedByName: z.string().nullable(),
  reviewNote: z.string().nullable(),
});
export type Receipt = z.infer<typeof receipt>;

const marks = z.array(mark).max(500).default([]);

const unsent = z.int().min(0).max(10_000_000).optional();

const reply = { restored: z.boolean(), marks: z.array(mark), serverTime: z.int() };

const pushInput = z.object({
  operations: z.array(z.unknown()).max(BATCH_LIMIT, `Send at most ${BATCH_LIMIT} operations at a time.`),
  marks,
  /** How many operations the device will still hold unsent after this call. */
  unsent,
  /** The sequence numbers of operations that a manager dismissed before a restore. These are held, never applied. */
  dismissed: z.array(counter).max(BATCH_LIMIT).optional(),
});
const pushOutput = z.object({ ...reply, receipts: z.array(receipt) });
export type PushInput = z.infer<typeof pushInput>;
export type PushReply = z.infer<typeof pushOutput>;

export const pushOperations = defineContract({
  name: 'pushOperations',
  summary: 'Upload one author’s saved operations, and get a receipt for each in the same order',
  method: 'POST',
  path: '/api/v2/sync/push',
  access: 'grant',
  input: pushInput,
  output: pushOutput,
});

export const handInOperations = defineContract({
  name: 'handInOperations',
  summary: 'Hand in a colleague’s operations whose grant the server does not know, to be held for review',
  method: 'POST',
  path: '/api/v2/sync/hand-in',
  access: 'signed-in',
  input: pushInput,
  output: pushOutput,
});

export const releaseGrant = defineContract({
  name: 'releaseGrant',
  summary: 'Give up the upload grant that authorises this call',
  method: 'DELETE',
  path: '/api/v2/sync/grant',
  access: 'grant',
  input: z.object({}),
  output: z.object({ releasedAt: z.string() }),
});

/** Checked in place, because an object schema would copy every field of thousands of rows, on both sides. */
const pulledRow = z.custom<StoredRow & Record<string, unknown>>(isStoredRow).meta({
  type: 'object',
  properties: { id: { type: 'string' }, organisationId: { type: 'string' }, version: { type: 'integer' } },
  required: ['id', 'organisationId', 'version'],
  additionalProperties: {},
});

const feedPage = z.object({
  key: z.string(),
  collection: z.string(),
  organisationId: z.string(),
  scopeId: z.string(),
  cursor: z.int(),
  rows: z.array(pulledRow),
  removed: z.array(z.string()),
});
export type FeedPage = z.infer<typeof feedPage>;

export const pullChanges = defineContract({
  name: 'pullChanges',
  summary: 'Fetch what changed in every feed the caller may read at some clinics, with this device’s receipts',
  method: 'POST',
  path: '/api/v2/sync/pull',
  access: 'signed-in',
  input: z.object({
    clinicIds: z.array(id).max(MOST_CLINICS_PULLED),
    cursors: z.record(z.string().max(200), counter).default({}),
    /** The collections that this build of the app knows. Left out, it means all. */
    collections: z.array(z.string().max(80)).max(500).optional(),
    marks,
    /** Receipts are returned from this device sequence on, and for each watched receipt id. */
    fromSequence: counter.optional(),
    watch: z.array(id).max(MOST_WATCHED).default([]),
    unsent,
  }),
  output: z.object({
    ...reply,
    feeds: z.array(feedPage),
    receipts: z.array(receipt),
    more: z.boolean(),
    /** Changes whenever the caller's access does, which tells the app to fetch `myDetails` again. */
    accessTag: z.string(),
  }),
});
export type PullInput = z.infer<typeof pullChanges.input>;
export type PullReply = z.infer<typeof pullChanges.output>;

export const watchChanges = defineContract({
  name: 'watchChanges',
  summary: 'Server-sent events that say when there is something to pull',
  method: 'GET',
  path: '/api/v2/sync/events',
  access: 'signed-in',
  input: z.object({}),
  output: new Media('text/event-stream'),
});
