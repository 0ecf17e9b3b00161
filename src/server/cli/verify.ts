import { parseArgs } from 'node:util';
import { countOf } from '#domain/kernel/text';
import { verifyClinic } from '../features/drugbook/public';
import { inTenants } from '../platform/database/database';
import { clinicNamed, withClinics } from './records';
import { harmless } from './terminal';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { clinic: { type: 'string' } } });
  const broken = await withClinics(async ({ database }, all) => {
    let count = 0;
    for (const { id, name, organisationId } of values.clinic === undefined ? all : [clinicNamed(all, values.clinic)]) {
      const { lines, faults } = await verifyClinic((work) => inTenants(database, [organisationId], work), id);
      if (faults.length === 0) console.log(harmless(`${name}: ${countOf(lines, 'line')} verified.`));
      for (const { medicineName, number, cause } of faults) {
        console.log(harmless(`FAULT ${name}, ${medicineName}, line ${number}: ${cause}`));
      }
      count += faults.length;
    }
    return count;
  });
  console.log(broken > 0 ? `${countOf(broken, 'register')} failed verification.` : 'No faults found.');
  // Set after the database has closed, because PGlite overwrites the exit code.
  process.exitCode = broken > 0 ? 1 : 0;
}
