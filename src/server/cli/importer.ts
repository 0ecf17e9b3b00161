import type { Actor } from '#domain/access/actor';
import type { ReportedRow } from '#domain/kernel/csv-report';
import type { Services } from '../platform/services';

export interface ImportTarget {
  /** A clinic's id or name. Empty for the store's products. */
  clinic: string;
  /** The user whose access applies, and whose name goes on what is imported. */
  email: string;
  dryRun: boolean;
}

/** One kind of `ampoule import`. With no target it opens no database, and with a bad row it imports nothing. */
export type Importer = (
  bytes: Uint8Array,
  target: ImportTarget | undefined,
) => Promise<{ headings: string[]; rows: ReportedRow[] }>;

export async function asUserAt<Result>(
  { clinic, email, dryRun }: ImportTarget,
  work: (services: Services, order: { actor: Actor; clinicId: string; dryRun: boolean }) => Promise<Result>,
): Promise<Result> {
  // Loaded only now, so that checking a file needs none of the server.
  const { actorWithEmail, clinicNamed, withClinics } = await import('./records');
  return withClinics(async (services, clinics) => {
    const actor = await actorWithEmail(services, email);
    return work(services, { actor, clinicId: clinicNamed(clinics, clinic).id, dryRun });
  });
}
