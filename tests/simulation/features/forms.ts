import assert from 'node:assert/strict';
import { consentForms, signedForms } from '#domain/consent/records';
import { patients } from '#domain/patients/public';
import { doses, treatments } from '#domain/treatments/public';
import { aftercareRequests } from '#server/features/aftercare/tables';
import * as stored from '#server/features/consent/tables';
import { receipts } from '#server/platform/sync/tables';
import { signing } from '../../api/support/forms';
import type { Generators } from '../scene';

export { prepare } from './treatments';

export const generators: Generators = {
  async 'consent.sign@1'({ any, chance }) {
    const [patient, form] = [await any(patients), await any(consentForms)];
    return patient && form && { payload: signing(form, patient.id, { yesTo: chance.pick([/^$/, /you/]) }) };
  },
  async 'consent.withdraw@1'({ any }) {
    const signed = await any(signedForms);
    return signed && { payload: { signedFormId: signed.id, reason: 'Changed her mind' } };
  },
  async 'aftercare.send@1'({ any, all }) {
    const chart = await any(treatments, ({ status }) => status !== 'cancelled');
    const doseIds = (await all(doses)).filter(({ treatmentId }) => treatmentId === chart?.id).map(({ id }) => id);
    return chart && { payload: { treatmentId: chart.id, email: 'una@example.test', doseIds } };
  },
};

export const often = ['consent.sign@1', 'consent.withdraw@1', 'aftercare.send@1', 'treatments.dose@1'];

/** There is one signed form, and one aftercare email, for each operation that took effect. */
export async function check({ server: { db } }) {
  const effective = (await db.select().from(receipts)).filter(({ status }) => ['applied', 'flagged'].includes(status));
  const idsOf = (rows) => rows.map(({ id }) => id).toSorted();
  for (const [command, table] of [
    ['consent.sign', stored.signedForms],
    ['aftercare.send', aftercareRequests],
  ] as const)
    assert.deepEqual(idsOf(await db.select().from(table)), idsOf(effective.filter((one) => one.command === command)));
}
