import { parseArgs } from 'node:util';
import { Refusal } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { features } from '../assemble';
import { backUp } from '../platform/backup/back-up';
import { gapsIn } from '../platform/backup/manifest';
import { readSettings } from '../platform/settings';

export async function run(args: string[]): Promise<void> {
  const [folder, extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!folder || extra) throw new Refusal('malformed', 'Name one new folder to put the backup in.');
  const backup = await backUp(readSettings(process.env), folder, features);
  console.log(`Backed up the database and ${countOf(Object.keys(backup.files).length, 'file')} to ${folder}.`);
  if (!backup.keyCheck) console.log('No SECRET_KEY was given, so a restore cannot check that it has the right one.');
  const gaps = gapsIn(backup);
  if (gaps) console.error(gaps);
  process.exitCode = gaps ? 1 : 0;
}
