import * as z from 'zod';
import { id } from '../kernel/ids';
import { Refusal } from '../kernel/refusal';
import { defineCommand } from '../sync/command';
import { doses, treatments } from '../treatments/public';
import { aftercareRequests } from './records';

const NO_ADDRESS = 'Enter an email address, such as name@example.com.';

export const emailAddress = z
  .string({ error: NO_ADDRESS })
  .trim()
  .toLowerCase()
  .max(254, NO_ADDRESS)
  .regex(z.regexes.email, NO_ADDRESS);

export const requestAftercare = defineCommand({
  name: 'aftercare.send',
  version: 1,
  title: 'Aftercare email',
  capability: 'patients.add',
  reviewWith: 'patients.read',
  payload: z.object({
    treatmentId: id,
    email: emailAddress,
    /** The doses that the sender saw. The email waits for any that is held, rather than go without it. */
    doseIds: z.array(id).max(500).default([]),
  }),
  describe: ({ email }) => `Aftercare for ${email}`,
  decide({ treatmentId, email, doseIds }, decider) {
    const { clinic, author } = decider;
    if (decider.need(treatments, treatmentId, 'treatmentId').status === 'cancelled')
      throw new Refusal('conflict', 'This treatment was cancelled, so it has no aftercare.');
    for (const doseId of doseIds) decider.need(doses, doseId, 'doseIds');
    decider.create(aftercareRequests, {
      id: decider.id,
      organisationId: clinic.organisationId,
      clinicId: clinic.id,
      treatmentId,
      email,
      requestedAt: decider.savedAt,
      requestedByName: author.name,
    });
  },
});
