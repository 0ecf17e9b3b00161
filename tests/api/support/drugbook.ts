import { randomUUID } from 'node:crypto';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';

export const ENTRIES = '/api/v1/drug_entries';

/** The data of a call that must succeed. */
export async function ok(call) {
  const { status, body, data } = await call;
  if (status !== 200) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return data;
}

/** What a refused call answered, with the names of the fields it blamed. */
export async function refusal(call) {
  const { status, body } = await call;
  return { status, code: body.code, fields: Object.keys(body.fields ?? {}) };
}

/** One person's calls about one batch of one medicine at one clinic. The batch is new unless named. */
export function shelf(
  caller,
  { clinicId = CLINICS.surryHills.id, productId = MEDICINES.lipFiller.id, batch = randomUUID().slice(0, 8) } = {},
) {
  const where = { clinicId, productId };
  const post = (path: string, input) => caller.post(path, { id: randomUUID(), ...where, batch, ...input });
  const clinicPath = `/api/v2/clinics/${clinicId}`;
  const stock = () => ok(caller.get(`${ENTRIES}/getTotalBalance`, where));
  return {
    ...where,
    batch,
    clinicPath,
    create: (type: string, quantity, more = {}) => post(`${ENTRIES}/create`, { type, quantity, ...more }),
    receive: (quantity, more = {}) => post(`${ENTRIES}/create`, { quantity, expiry: '2090-01-31', ...more }),
    discard: (quantity, more = {}) => post(`${ENTRIES}/discard`, { quantity, reason: 'Part syringe', ...more }),
    dose: (quantity, patientId, more = {}) => post(`${ENTRIES}/use-web`, { quantity, patientId, ...more }),
    correct: (entryId, more = {}) => post(`${ENTRIES}/update`, { entryId, reason: 'Mistyped', ...more }),
    list: (more = {}) => ok(caller.get(`${ENTRIES}/list`, { ...where, ...more })),
    total: async () => (await stock()).balance,
    stored: async () => (await stock()).batches.find((one) => one.batch === batch),
    balance: async () => (await stock()).batches.find((one) => one.batch === batch)?.balance ?? '0',
    discrepancies: async () =>
      (await ok(caller.get(`${clinicPath}/discrepancies`, { limit: 200 }))).items.filter((one) => one.batch === batch),
  };
}

export async function addPatient(caller, clinicId = CLINICS.surryHills.id, more = {}) {
  const id = randomUUID();
  const patient = { id, givenName: 'Wren', familyName: `Q${id.slice(0, 6)}`, dateOfBirth: '1988-04-02', ...more };
  await ok(caller.post(`/api/v2/clinics/${clinicId}/patients`, patient));
  return id;
}

/** Adds a custom medicine, which gives a test a register of its own. */
export async function addMedicine(caller, clinicId = CLINICS.surryHills.id, more = {}) {
  const id = randomUUID();
  await ok(caller.post(`/api/v2/clinics/${clinicId}/medicines`, { id, ...customMedicine(), ...more }));
  return id;
}

export const customMedicine = () => ({
  name: `Testol ${randomUUID().slice(0, 8)}`,
  ingredient: 'Testolamine',
  form: 'Injection',
  strength: '1 mg/mL',
  schedule: 'S4',
  unit: 'mL',
});
