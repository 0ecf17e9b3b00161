import * as z from 'zod';
import { ownedBy } from '../drugbook/public';
import { attachment, storedFileId, storedFiles } from '../files/public';
import { dayIn, formatMonth } from '../kernel/dates';
import { deriveId, id, PLATFORM_ID } from '../kernel/ids';
import { invalidField, Refusal } from '../kernel/refusal';
import { text } from '../kernel/text';
import { startStocktake, type Stocktake, stocktakes } from '../stocktake/public';
import { type Decider, defineCommand } from '../sync/command';
import { filesOf } from './missing';
import { DEFAULT_CADENCE, month, monthsAfter, periodCovering, periodFrom } from './periods';
import {
  CADENCE_ID,
  cadences,
  changeRequests,
  type ChecklistItem,
  checklistItems,
  type Compliance,
  complianceIdOf,
  complianceItems,
  compliances,
  evidence,
} from './records';
import { isDecided, isWithClinic, partOf, wrongStatus } from './status';
import { followFiles } from './submission';

const recording = { version: 1, capability: 'compliance.record', reviewWith: 'compliance.record' } as const;

const itemIdOf = (record: Compliance, checklistItemId: string) => deriveId(record.id, checklistItemId);

function addItem(decider: Decider, record: Compliance, from: ChecklistItem) {
  const { name, guidance, kind, required, position } = from;
  const ids = { ...partOf(record), id: itemIdOf(record, from.id), checklistItemId: from.id };
  const item = { ...ids, name, guidance, kind, required, position };
  decider.create(complianceItems, item);
  return item;
}

export const startCompliance = defineCommand({
  ...recording,
  name: 'compliance.start',
  title: 'Compliance started',
  payload: z.object({ period: month }),
  describe: ({ period }) => `Started compliance for ${formatMonth(period)}`,
  decide({ period }, decider) {
    const { clinic, savedAt, author } = decider;
    const complianceId = complianceIdOf(clinic.id, period);
    if (decider.get(compliances, complianceId)) return;
    const cadence = decider.get(cadences, CADENCE_ID) ?? DEFAULT_CADENCE;
    const thisMonth = dayIn(savedAt, clinic.timeZone).slice(0, 7);
    // A tablet's period is taken as it comes, even if the cadence has changed since: its photos are filed under that id.
    const possible =
      decider.seenVersion === null
        ? period === periodCovering(thisMonth, cadence, decider.find(compliances, 'clinicId', clinic.id)).period
        : period <= monthsAfter(thisMonth, 1) && period >= monthsAfter(thisMonth, -12);
    if (!possible) throw invalidField('period', 'Only the current period can be started.');

    const record: Compliance = {
      ...ownedBy(decider),
      ...periodFrom(period, cadence),
      id: complianceId,
      status: 'in-progress',
      startedAt: savedAt,
      startedByName: author.name,
      stocktakeId: null,
      submissions: 0,
      submittedAt: null,
      submittedByName: null,
      decidedAt: null,
      reviewSlotId: null,
      reviewAt: null,
      reviewerName: null,
    };
    decider.create(compliances, record);
    for (const item of decider.find(checklistItems, 'organisationId', PLATFORM_ID))
      if (item.active) addItem(decider, record, item);
  },
});

export const attachEvidence = defineCommand({
  ...recording,
  name: 'compliance.attach',
  title: 'Compliance photo or video',
  payload: z.object({ complianceId: id, checklistItemId: id, file: attachment }),
  describe: ({ checklistItemId, file }, records) =>
    `${records.get(checklistItems, checklistItemId)?.name ?? 'Compliance'}: added a ${file.kind}`,
  decide({ complianceId, checklistItemId, file }, decider) {
    const record = decider.need(compliances, complianceId, 'complianceId');
    // A tablet that has been offline may still list an item that the platform has retired. Its photo is kept.
    const item =
      decider.get(complianceItems, itemIdOf(record, checklistItemId)) ??
      addItem(decider, record, { ...decider.need(checklistItems, checklistItemId, 'checklistItemId'), required: 0 });
    const { sha256, kind } = file;
    const stored = decider.get(storedFiles, storedFileId({ clinicId: record.clinicId, purpose: 'compliance', sha256 }));
    if (kind !== item.kind || (stored && stored.kind !== kind))
      throw invalidField('files', `${item.name} needs a ${item.kind}.`);

    const evidenceId = deriveId(item.id, sha256);
    const known = decider.get(evidence, evidenceId);
    if (known && (!known.removed || isDecided(record))) return;
    const added = { addedAt: decider.savedAt, addedByName: decider.author.name, late: isDecided(record) };
    const row = known ?? { ...partOf(record), ...file, ...added, id: evidenceId, checklistItemId };
    decider.put(evidence, { ...row, confirmed: stored !== undefined, removed: false });
    followFiles(decider, complianceId);
  },
});

export const removeEvidence = defineCommand({
  ...recording,
  name: 'compliance.remove',
  title: 'Compliance photo or video removed',
  payload: z.object({ evidenceId: id }),
  describe: ({ evidenceId }, records) => `Removed a compliance ${records.get(evidence, evidenceId)?.kind ?? 'file'}`,
  decide({ evidenceId }, decider) {
    const file = decider.need(evidence, evidenceId, 'evidenceId');
    if (file.removed) return;
    const record = decider.need(compliances, file.complianceId, 'evidenceId');
    // Once submitted, only a file that has not arrived can go, so that a lost tablet does not hold up the review for ever.
    if (!isWithClinic(record)) {
      if (isDecided(record) || file.confirmed) throw wrongStatus(record);
      const { name, kind, required } = decider.need(
        complianceItems,
        itemIdOf(record, file.checklistItemId),
        'evidenceId',
      );
      if (filesOf(decider.find(evidence, 'complianceId', record.id), file.checklistItemId).length <= required)
        throw new Refusal('conflict', `Add another ${kind} to ${name} first.`, { code: 'still_required' });
    }
    decider.put(evidence, { ...file, removed: true });
    followFiles(decider, record.id);
  },
});

/** Whether a stocktake can stand as a period's. */
export const servesFor = (record: Compliance, stocktake: Stocktake, timeZone: string) =>
  stocktake.medicineId === null &&
  stocktake.status !== 'cancelled' &&
  dayIn(stocktake.startedAt, timeZone) >= record.period;

const choosing = { ...recording, capability: 'compliance.submit', reviewWith: 'compliance.submit' } as const;

export const countForCompliance = defineCommand({
  ...choosing,
  name: 'compliance.count',
  title: 'Compliance stocktake started',
  payload: z.object({
    complianceId: id,
    /** The period's stocktake as the caller saw it, when the stock is being counted again. */
    replaces: id.optional(),
    blind: z.boolean().default(false),
  }),
  describe: () => 'Started the stocktake for compliance',
  decide({ complianceId, replaces, blind }, decider) {
    const record = decider.need(compliances, complianceId, 'complianceId');
    // The id is the same on every tablet, so two that start offline share one count.
    const stocktakeId = deriveId(complianceId, 'stocktake', replaces ?? '');
    const known = decider.get(stocktakes, stocktakeId);
    // It is made even if it can no longer be the period's, because counts may be on their way to it.
    if (!known) startStocktake.decide({ blind }, { ...decider, id: stocktakeId });
    if (isWithClinic(record) && record.stocktakeId === (replaces ?? null))
      decider.put(compliances, { ...record, stocktakeId });
    else if (!known)
      decider.flag('second_stocktake', 'Compliance already has its stocktake, so this one stands alone.');
  },
});

export const chooseStocktake = defineCommand({
  ...choosing,
  name: 'compliance.chooseStocktake',
  title: 'Compliance stocktake chosen',
  payload: z.object({ complianceId: id, stocktakeId: id }),
  describe: () => 'Chose the stocktake for compliance',
  decide({ complianceId, stocktakeId }, decider) {
    const record = decider.need(compliances, complianceId, 'complianceId');
    const stocktake = decider.need(stocktakes, stocktakeId, 'stocktakeId');
    if (record.stocktakeId === stocktakeId) return;
    if (!isWithClinic(record)) throw wrongStatus(record);
    if (!servesFor(record, stocktake, decider.clinic.timeZone))
      throw invalidField('stocktakeId', 'Choose a stocktake of everything, begun in this period and not cancelled.');
    decider.put(compliances, { ...record, stocktakeId });
  },
});

export const replyToRequest = defineCommand({
  ...recording,
  name: 'compliance.reply',
  title: 'Reply to a change request',
  payload: z.object({ requestId: id, reply: text(2000, 'Write your reply.') }),
  describe: () => 'Replied to a change request',
  decide({ requestId, reply }, decider) {
    const request = decider.need(changeRequests, requestId, 'requestId');
    const { name } = decider.author;
    // Two nurses may each reply offline, and neither's words are dropped.
    const both = request.reply && { reply: `${request.reply}\n${name}: ${reply}` };
    decider.put(changeRequests, { ...request, ...(both || { reply, repliedByName: name }) });
  },
});
