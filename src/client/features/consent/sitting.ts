import * as z from 'zod';
import { formRow, signedRow } from '#domain/consent/records';

/** All that the patient is shown, fixed when the tablet is handed over. */
export const sitting = signedRow
  .pick({
    patientId: true,
    patientName: true,
    dateOfBirth: true,
    treatmentTypeId: true,
    treatmentTypeName: true,
    practitionerName: true,
    cost: true,
  })
  .extend({ form: formRow, email: z.string().nullable(), isMinor: z.boolean() });
export type Sitting = z.infer<typeof sitting>;

/** The fields of the signing command that come from the sitting. */
export const payloadFor = ({ patientId, form, treatmentTypeId, practitionerName, cost }: Sitting) => ({
  patientId,
  formId: form.id,
  wording: form,
  treatmentTypeId: treatmentTypeId ?? undefined,
  practitionerName: practitionerName ?? undefined,
  cost: cost ?? undefined,
});
