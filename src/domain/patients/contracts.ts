import { commandContract } from '../sync/command-contract';
import { addPatient } from './commands';

export const createPatient = commandContract(addPatient, {
  name: 'createPatient',
  summary: 'Add a patient to the clinic’s organisation. The patient’s id is the `id` sent',
  method: 'POST',
  path: '/api/v2/clinics/{clinicId}/patients',
});
