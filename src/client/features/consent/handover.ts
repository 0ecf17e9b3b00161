import type { Tables } from '../../data/device-database';

/**
 * While a user has this draft at a clinic, her device is in a patient's hands and shows only that patient's form.
 * Because it is stored, no reload, Back button, typed address or second tab leads out.
 */
export const handoverKey = (clinicId: string) => `${clinicId}/patient-mode`;

export async function readHandover(tables: Tables) {
  const session = await tables.get('session');
  return session?.clinicId ? tables.drafts.get([session.user.id, handoverKey(session.clinicId)]) : undefined;
}
