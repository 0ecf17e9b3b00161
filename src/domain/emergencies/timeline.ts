import { DAY, shift } from '../kernel/dates';
import { ENTRY_LABELS, givenText, signsText } from './event-text';
import type { AdverseEntry, AdverseEvent, EmergencyDose } from './records';

/**
 * What was seen and done, oldest first. An emergency medicine is recorded before there is any event to name, so the
 * patient's are shown from a day before the event until it was closed.
 */
export function timelineOf(event: AdverseEvent, entries: readonly AdverseEntry[], given: readonly EmergencyDose[]) {
  const from = shift(event.occurredAt, -DAY);
  const until = event.status === 'closed' ? event.followedUpAt : null;
  const medicines = given
    .filter(({ active, givenAt }) => active && givenAt >= from && (!until || givenAt <= until))
    .map((dose) => ({
      id: dose.id,
      at: dose.givenAt,
      label: 'Emergency medicine',
      by: dose.givenByName,
      lines: [givenText(dose)],
    }));
  const written = entries
    .filter(({ kind }) => kind !== 'photo')
    .map((entry) => ({
      id: entry.id,
      at: entry.at,
      label: ENTRY_LABELS[entry.kind],
      by: entry.authorName,
      lines: [signsText(entry), entry.text].filter(Boolean),
    }));
  return [...medicines, ...written].toSorted((a, b) => a.at.localeCompare(b.at));
}

export const photosOf = (entries: readonly AdverseEntry[]) =>
  entries
    .flatMap(({ sha256, bytes, ...entry }) => (sha256 && bytes ? { ...entry, sha256, bytes } : []))
    .toSorted((a, b) => a.at.localeCompare(b.at));
