import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPglite } from '#server/platform/database/pglite';

const HOLD_FOLDER = `
  const { openPglite } = await import('#server/platform/database/pglite');
  const { system } = await openPglite(process.argv[1]);
  await system.execute('create table kept as select 7 as answer');
  console.log('open');
  setInterval(() => {}, 1000);`;

test('a data folder in use is refused under any name, and is free and whole once its process is killed', async () => {
  const parent = await mkdtemp(join(tmpdir(), 'ampoule-lock-'));
  const [folder, link] = [join(parent, 'data'), join(parent, 'link')];
  const holder = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', HOLD_FOLDER, folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(holder, 'exit');
  onTestFinished(async () => {
    holder.kill('SIGKILL');
    await rm(parent, { recursive: true, force: true });
  });
  expect(String(await Promise.race([once(holder.stdout, 'data'), ended]))).toMatch('open');

  await symlink(folder, link);
  await expect(openPglite(folder)).rejects.toThrow(`Another Ampoule process is using ${folder}`);
  await expect(openPglite(link)).rejects.toThrow('Another Ampoule process');

  holder.kill('SIGKILL');
  await ended;
  const database = await openPglite(folder);
  expect(await database.system.execute('select answer from kept')).toMatchObject({ rows: [{ answer: 7 }] });
  await database.close();
});
