import { addDays, ageOn, type Day, monthsAfter } from '../kernel/dates';
import { rulesOf, type State } from '../kernel/state-rules';
import type { Note } from '../sync/protocol';
import type { Script, ScriptItem, ScriptStatus } from './records';

/** The last day that a state lets a script from a consultation be used. */
export const latestExpiry = (state: State, consultedOn: Day): Day =>
  addDays(monthsAfter(consultedOn, rulesOf(state, consultedOn).scriptMonths), -1);

export const treatmentsLeft = ({ treatments, treatmentsUsed }: Script) => Math.max(0, treatments - treatmentsUsed);

export type ScriptStanding = Exclude<ScriptStatus, 'issued'> | 'valid' | 'expired' | 'used-up';

export function standingOf(script: Script, today: Day): ScriptStanding {
  if (script.status !== 'issued' && script.status !== 'unconfirmed') return script.status;
  if ((script.expiresOn ?? '') < today) return 'expired';
  if (treatmentsLeft(script) === 0) return 'used-up';
  return script.status === 'issued' ? 'valid' : 'unconfirmed';
}

export const standingItems = <Item extends ScriptItem>(items: readonly Item[]) =>
  items.filter(({ active }) => active).toSorted((a, b) => a.position - b.position);

export const isMinor = (dateOfBirth: Day, on: Day) => ageOn(on, dateOfBirth) < 18;

export const UNDER_18: Note = {
  code: 'under_18',
  message: 'The patient is under 18. Guidance is against cosmetic toxin or filler at this age.',
};
