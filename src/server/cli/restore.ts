import { parseArgs } from 'node:util';
import { Refusal } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { gapsIn } from '../platform/backup/manifest';
import { checkBackup, restore } from '../platform/backup/restore';
import { readSettings } from '../platform/settings';

export async function run(args: string[]): Promise<void> {
  const options = { check: { type: 'boolean' }, 'new-key': { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [folder, extra] = positionals;
  if (!folder || extra) throw new Refusal('malformed', 'Name one folder that holds a backup.');
  if (values.check) {
    const backup = await checkBackup(folder);
    const gaps = gapsIn(backup);
    process.exitCode = gaps ? 1 : 0;
    return console.log(`The backup of ${backup.takenAt} ${gaps ? `is as it was written. ${gaps}` : 'is whole.'}`);
  }
  const { takenAt, filesPut } = await restore(readSettings(process.env), folder, { newKey: values['new-key'] });
  console.log(`Restored the database as it was at ${takenAt}, and ${countOf(filesPut, 'file')} that the store lacked.`);
}
