import * as z from 'zod';
import { id } from '../kernel/ids';
import { invalidField } from '../kernel/refusal';
import { optionalText } from '../kernel/text';
import { moveTo } from '../kernel/transitions';
import { defineCommand } from '../sync/command';
import { inventoryRequests, REQUEST_TRANSITIONS } from './records';

/** Approvals need the network, so this is not in the catalogue that devices save from. */
export const decideRequest = defineCommand({
  name: 'inventory.decide-request',
  version: 1,
  title: 'Request for stock decided',
  capability: 'drugbook.manage',
  reviewWith: 'drugbook.manage',
  payload: z.object({ requestId: id, status: z.enum(['approved', 'declined']), note: optionalText(2000).optional() }),
  describe: ({ status }) => `Request for stock ${status}`,
  decide({ requestId, status, note }, decider) {
    const request = decider.need(inventoryRequests, requestId, 'requestId');
    const moved = moveTo(REQUEST_TRANSITIONS, 'request', request.status, status);
    if (status === 'declined' && !note) throw invalidField('note', 'Say why it is declined.');
    decider.put(inventoryRequests, {
      ...request,
      status: moved,
      decidedAt: decider.now,
      decidedById: decider.author.id,
      decidedByName: decider.author.name,
      decisionNote: note || null,
    });
  },
});
