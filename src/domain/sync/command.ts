import type * as z from 'zod';
import type { Author } from '../access/actor';
import type { Capability } from '../access/capabilities';
import type { Instant } from '../kernel/dates';
import type { Refusal } from '../kernel/refusal';
import type { State } from '../kernel/state-rules';
import type { Collection, Row } from './collection';

export interface ClinicFacts {
  id: string;
  organisationId: string;
  name: string;
  state: State;
  timeZone: string;
}

export interface Circumstances {
  /** The operation's id. Every id that the command creates derives from it. */
  id: string;
  clinic: ClinicFacts;
  author: Author;
  /** The author's, at this clinic. The command's own has been checked already. */
  capabilities: readonly Capability[];
  /** When the operation was saved, by the corrected clock. */
  savedAt: Instant;
  /** When it is being applied. */
  now: Instant;
  /** The organisation's version that the device had seen, or null for a direct call. */
  seenVersion: number | null;
  /** A colleague who stood by and confirmed the operation with their own PIN. */
  confirmedWitnessId?: string;
  /** A manager has looked at the operation and is applying it. */
  reviewed: boolean;
}

/** The records of the clinic's organisation and of the platform. */
export interface Reader {
  get<T extends Row>(collection: Collection<T>, id: string): T | undefined;
  find<T extends Row>(collection: Collection<T>, field: keyof T & string, value: string): T[];
}

/** What a command decides with. Its writes are a proposal, which the caller stores or throws away. */
export interface Decider extends Circumstances, Reader {
  /** A record that this clinic can see. If there is none, the operation waits for it to arrive. */
  need<T extends Row>(collection: Collection<T>, id: string, field: string): T;
  create<T extends Row>(collection: Collection<T>, row: T): void;
  put<T extends Row>(collection: Collection<T>, row: T): void;
  /** The operation applies, and a manager should look at it. */
  flag(code: string, message: string): void;
  /** Refuses, unless a manager is applying the operation: then the broken rule is noted on its receipt. */
  insist(refusal: Refusal): void;
}

export interface Command<Payload extends z.ZodObject = z.ZodObject> {
  name: string;
  /** A changed payload is a new version beside the old one: the server accepts every version ever released. */
  version: number;
  /** Names the work to someone who may not see its details. */
  title: string;
  capability: Capability;
  /** What a manager needs, besides `sync.review`, to read and apply this command's held work. */
  reviewWith: Capability | readonly Capability[];
  /** Bookkeeping that the user did not ask for, left out of the unsent count. */
  quiet?: true;
  payload: Payload;
  describe(payload: z.output<Payload>, records: Reader): string;
  /** Pure: it may run several times, and it throws a Refusal to turn the operation down. */
  decide(payload: z.output<Payload>, decider: Decider): void;
}

export const defineCommand = <Payload extends z.ZodObject>(command: Command<Payload>) => command;

/** Lets a feature act when any command, its own or another's, creates a row. It is as pure as a command. */
export interface Reaction<T extends Row = Row> {
  collection: Collection<T>;
  onCreate(row: T, decider: Decider): void;
}

export const defineReaction = <T extends Row>(reaction: Reaction<T>) => reaction;

/** What devices keep. */
export interface Holdings {
  /** The version of a device's database. Raise it whenever a collection or an index changes. */
  deviceVersion: number;
  collections: readonly Collection[];
}

/** What changes it. */
export interface Rules {
  commands: readonly Command[];
  reactions: readonly Reaction[];
}

/** One feature's rules. */
export type Declared = Partial<Rules>;

/** Everything that features have declared to the sync engine. */
export type Catalogue = Holdings & Rules;

export const findCommand = ({ commands }: Rules, name: string, version: number) =>
  commands.find((command) => command.name === name && command.version === version);
