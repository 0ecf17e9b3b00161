import { readBookingList } from './booking-list';
import type { ImportKind } from './contracts';
import type { ListReader } from './list';
import { readPatientList } from './patient-list';
import { readScriptList } from './script-list';
import { readTreatmentList } from './treatment-list';

export const LIST_READERS: Record<ImportKind, ListReader> = {
  patients: readPatientList,
  scripts: readScriptList,
  treatments: readTreatmentList,
  bookings: readBookingList,
};
