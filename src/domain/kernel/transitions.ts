import { Refusal } from './refusal';

/** For each status, the statuses that may follow it. */
export type Transitions<Status extends string> = Readonly<Record<Status, readonly Status[]>>;

export function moveTo<Status extends string>(table: Transitions<Status>, what: string, from: Status, to: Status) {
  if (table[from].includes(to)) return to;
  throw new Refusal('conflict', `This ${what} is already ${from.replaceAll('-', ' ')}.`, { code: 'wrong_status' });
}
