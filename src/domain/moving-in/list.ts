import type { Medicine } from '../drugbook/public';
import type { TreatmentArea, TreatmentType } from '../formulary/public';
import type { ReportedRow } from '../kernel/csv-report';
import type { Day, Instant } from '../kernel/dates';
import type { Patient } from '../patients/public';
import type { ClinicFacts, Command } from '../sync/command';

export type KnownPatient = Pick<
  Patient,
  'id' | 'givenName' | 'familyName' | 'dateOfBirth' | 'allergies' | 'mergedIntoId'
>;

/** What a list's names are looked up in. */
export interface Known {
  clinic: ClinicFacts;
  now: Instant;
  patients: KnownPatient[];
  medicines: Medicine[];
  types: TreatmentType[];
  areas: TreatmentArea[];
  staff: { id: string; name: string }[];
}

/** The rows that make one record. */
export interface Entry {
  rows: ReportedRow[];
  /** What makes it the same as another record, whether that was imported or typed. */
  identity: string[];
  command: Command;
  payload: Record<string, unknown>;
}

/** A file as read, before any database has been asked. */
export interface List {
  headings: string[];
  rows: ReportedRow[];
  /** Looks up the names in the rows. It adds to their problems, and leaves out the records that have any. */
  plan(known: Known): Entry[];
}

export type ListReader = (bytes: Uint8Array, today: Day) => List;
