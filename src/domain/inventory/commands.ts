import * as z from 'zod';
import { medicines, ownedBy } from '../drugbook/public';
import { deriveId, id } from '../kernel/ids';
import { countedQuantity, formatQuantity, movedQuantity } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { countOf, optionalText } from '../kernel/text';
import { moveTo } from '../kernel/transitions';
import { defineCommand } from '../sync/command';
import { inventoryRequests, reorderLevelId, reorderLevels, REQUEST_TRANSITIONS, requestLines } from './records';

const recording = { version: 1, capability: 'drugbook.record', reviewWith: 'drugbook.record' } as const;

export const setReorderLevel = defineCommand({
  name: 'inventory.set-level',
  version: 1,
  title: 'Reorder level',
  capability: 'drugbook.manage',
  reviewWith: 'drugbook.manage',
  payload: z.object({
    medicineId: id,
    level: countedQuantity.nullable(),
    orderQuantity: movedQuantity.nullable().default(null),
  }),
  describe({ medicineId, level }, records) {
    const { name = 'A medicine', unit = '' } = records.get(medicines, medicineId) ?? {};
    return `${name}: ${level === null ? 'no reorder level' : `reorder at ${formatQuantity(level, unit)}`}`;
  },
  decide(setting, decider) {
    decider.need(medicines, setting.medicineId, 'medicineId');
    const levelId = reorderLevelId(decider.clinic.id, setting.medicineId);
    // A tablet that has been offline does not undo a later change.
    if ((decider.get(reorderLevels, levelId)?.setAt ?? '') > decider.savedAt) return;
    decider.put(reorderLevels, { ...ownedBy(decider), ...setting, id: levelId, setAt: decider.savedAt });
  },
});

export const requestStock = defineCommand({
  ...recording,
  name: 'inventory.request',
  title: 'Request for stock',
  payload: z.object({
    lines: z
      .array(z.object({ medicineId: id, quantity: movedQuantity }))
      .min(1, 'Enter a quantity for at least one medicine.')
      .max(100, 'Request at most 100 medicines at a time.'),
    note: optionalText(2000).optional(),
  }),
  describe: ({ lines }) => `Requested ${countOf(lines.length, 'medicine')}`,
  decide({ lines, note }, decider) {
    const { id: requestId, author } = decider;
    decider.create(inventoryRequests, {
      ...ownedBy(decider),
      id: requestId,
      status: 'pending',
      note: note || null,
      requestedAt: decider.savedAt,
      requestedById: author.id,
      requestedByName: author.name,
      decidedAt: null,
      decidedById: null,
      decidedByName: null,
      decisionNote: null,
      closedAt: null,
      closedByName: null,
    });
    for (const [at, line] of lines.entries()) {
      const field = `lines.${at}.medicineId`;
      const { name: medicineName, unit } = decider.need(medicines, line.medicineId, field);
      if (lines.findIndex(({ medicineId }) => medicineId === line.medicineId) < at)
        throw invalidField(field, `${medicineName} is listed twice.`);
      const ids = { ...ownedBy(decider), id: deriveId(requestId, line.medicineId), requestId };
      decider.create(requestLines, { ...ids, ...line, medicineName, unit });
    }
  },
});

export const closeRequest = defineCommand({
  ...recording,
  name: 'inventory.close-request',
  title: 'Request for stock closed',
  payload: z.object({ requestId: id, status: z.enum(['received', 'cancelled']) }),
  describe: ({ status }) => `Request for stock ${status}`,
  decide({ requestId, status }, decider) {
    const request = decider.need(inventoryRequests, requestId, 'requestId');
    // Another tablet closed it the same way, or it was declined while this one was offline.
    if (request.status === status || (status === 'cancelled' && request.status === 'declined')) return;
    if (request.status === 'pending' && status === 'received')
      throw new Refusal('conflict', 'This request has not been approved yet.', { code: 'wrong_status' });
    decider.put(inventoryRequests, {
      ...request,
      status: moveTo(REQUEST_TRANSITIONS, 'request', request.status, status),
      closedAt: decider.savedAt,
      closedByName: decider.author.name,
    });
  },
});
