import * as z from 'zod';
import { attachment } from '../files/public';
import { id } from '../kernel/ids';
import { Refusal } from '../kernel/refusal';
import { optionalText } from '../kernel/text';
import { defineCommand } from '../sync/command';
import { CHARTING, forWhom, log, onChart, partOf } from './chart';
import { STAGES, treatmentPhotos, treatments } from './records';

// These are not named `treatments.…`, so that a dose may be sent ahead of the photos that were saved before it.

export const STAGE_LABELS = { before: 'Before photo', after: 'After photo', note: 'Note file' } as const;

export const attachPhoto = defineCommand({
  ...CHARTING,
  name: 'photos.attach',
  title: 'Treatment photo',
  payload: onChart.extend({ stage: z.enum(STAGES), file: attachment }),
  describe: ({ treatmentId, stage }, records) => `${STAGE_LABELS[stage]}${forWhom(records, treatmentId)}`,
  decide({ treatmentId, stage, file }, decider) {
    const treatment = decider.need(treatments, treatmentId, 'treatmentId');
    const attached = decider.find(treatmentPhotos, 'treatmentId', treatmentId);
    if (attached.some((one) => one.active && one.stage === stage && one.sha256 === file.sha256)) return;
    const added = { addedAt: decider.savedAt, addedByName: decider.author.name, active: true };
    decider.create(treatmentPhotos, { ...partOf(decider, treatment), ...file, ...added, id: decider.id, stage });
  },
});

export const removePhoto = defineCommand({
  ...CHARTING,
  name: 'photos.remove',
  title: 'Treatment photo removed',
  payload: z.object({ photoId: id, reason: optionalText(500).optional() }),
  describe: ({ photoId }, records) =>
    `Photo removed${forWhom(records, records.get(treatmentPhotos, photoId)?.treatmentId)}`,
  decide({ photoId, reason }, decider) {
    const photo = decider.need(treatmentPhotos, photoId, 'photoId');
    const treatment = decider.need(treatments, photo.treatmentId, 'photoId');
    if (!photo.active) return;
    // A photo of the wrong patient must be able to come off a signed chart.
    if (treatment.closedAt && treatment.closedAt < decider.savedAt && !reason) {
      const message = 'This chart is closed. Say why the photo is being removed.';
      throw new Refusal('invalid', message, { fields: { reason: message } });
    }
    decider.put(treatmentPhotos, { ...photo, active: false });
    log(decider, treatment, 'photo-removed', `${STAGE_LABELS[photo.stage]} removed${reason ? `: ${reason}` : ''}`);
  },
});
