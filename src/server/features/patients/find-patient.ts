import { eq } from 'drizzle-orm';
import type { Capability } from '#domain/access/capabilities';
import type { Call } from '#server/platform/http/handler';
import { patients } from './tables';

/** The patient that an id now stands for, and a clinic at which the caller may act for her. */
export async function patientFor({ tx, reach }: Call, patientId: string, capability: Capability = 'patients.read') {
  const byId = async (id: string) => (await tx.select().from(patients).where(eq(patients.id, id)))[0];
  const named = await byId(patientId);
  const { record, clinic } = await reach(
    named?.mergedIntoId ? await byId(named.mergedIntoId) : named,
    'patient',
    capability,
  );
  return { patient: record, clinic };
}
