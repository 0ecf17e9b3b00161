import { sql } from 'drizzle-orm';
import * as synced from '#domain/network/public';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { clinics, clinicStaff } from '#server/platform/tenancy/tables';

const ofUser = (expression: string) =>
  sql.raw(`(select ${expression} from users where users.id = clinic_staff.user_id)`);

const ofPrescriber = (column: string) =>
  ofUser(`case when profession_verified_at is not null and profession <> 'nurse' then users.${column} end`);

export const network: Feature = {
  handlers: [],
  syncedTables: [
    syncedTable(synced.clinics, clinics, { withheld: ['position', 'latitude', 'longitude'] }),
    // Whatever changes a user's name, profession or contact details also gives their staff rows a new version.
    syncedTable(synced.colleagues, clinicStaff, {
      computed: {
        name: ofUser(`trim(first_name || ' ' || last_name)`),
        profession: ofUser('case when profession_verified_at is not null then profession end'),
        phone: ofPrescriber('phone'),
        ahpraNumber: ofPrescriber('ahpra_number'),
      },
    }),
  ],
};
