import { eq } from 'drizzle-orm';
import type { Actor } from '#domain/access/actor';
import { Refusal } from '#domain/kernel/refusal';
import { fold } from '#domain/kernel/text';
import type { ClinicFacts } from '#domain/sync/command';
import { openServices } from '../assemble';
import type { Services } from '../platform/services';
import { readSettings } from '../platform/settings';
import { findClinics } from '../platform/tenancy/clinic-access';
import { loadActor } from '../platform/tenancy/load-actor';
import { users } from '../platform/tenancy/tables';

/** Opens the database that the settings name, for one piece of work. */
export async function withServices<Result>(work: (services: Services) => Promise<Result>) {
  const services = await openServices(readSettings(process.env));
  try {
    return await work(services);
  } finally {
    await services.database.close();
  }
}

export function withClinics<Result>(work: (services: Services, clinics: ClinicFacts[]) => Promise<Result>) {
  return withServices(async (services) => {
    const clinics = await findClinics(services.database.system, 'all');
    // Otherwise a mistyped setting would look like a register with nothing wrong in it.
    if (clinics.length === 0) {
      throw new Refusal('not_found', 'This database has no clinics. Check DATABASE_URL or DATA_DIR.');
    }
    return work(services, clinics);
  });
}

export function clinicNamed(clinics: ClinicFacts[], typed: string): ClinicFacts {
  const found = clinics.filter(({ id, name }) => [id, fold(name)].includes(fold(typed.trim())));
  const [clinic, namesake] = found;
  if (!clinic) throw new Refusal('not_found', `No clinic has the id or name ${typed}.`);
  if (namesake) {
    const ids = found.map(({ id }) => id).join(', ');
    throw new Refusal('invalid', `More than one clinic is named ${typed}. Give one of these ids: ${ids}.`);
  }
  return clinic;
}

export async function actorWithEmail({ database: { system } }: Services, email: string): Promise<Actor> {
  const [user] = await system.select().from(users).where(eq(users.email, email.trim().toLowerCase()));
  const actor = user && (await loadActor(system, user.id));
  if (!actor) throw new Refusal('not_found', `No user has the email ${email}.`);
  return actor;
}
