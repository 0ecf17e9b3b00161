import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run } from '#server/cli/serve';
import { ensureBuilt } from '#server/platform/web/build';
import { administer, dropImage, newDatabaseName, postgresUrl, urlOfDatabase } from '../support/databases';
import { freePort } from '../support/throwaway-postgres';

// Building the browser app is slow, and the browser tests do it.
vi.mock('#server/platform/web/build', () => ({
  ensureBuilt: vi.fn<() => Promise<string>>(),
  currentVersion: () => 'test',
}));

/** Runs the serve command on a new, empty database, and gives its address. */
async function serve(DEMO: string) {
  const [name, port, folder] = [newDatabaseName(), await freePort(), await mkdtemp(join(tmpdir(), 'ampoule-app-'))];
  await writeFile(join(folder, 'index.html'), '<title>Ampoule</title>');
  vi.mocked(ensureBuilt).mockResolvedValue(folder);
  await administer(`create database ${name}`);
  const settings = {
    DATABASE_URL: urlOfDatabase(name),
    DEMO,
    HOST: '127.0.0.1',
    PORT: String(port),
    LOG_LEVEL: 'silent',
  };
  for (const [setting, value] of Object.entries(settings)) vi.stubEnv(setting, value);
  onTestFinished(() => dropImage(name).then(() => rm(folder, { recursive: true })));
  await run([]);
  const stop = process.listeners('SIGTERM').at(-1);
  onTestFinished(() => stop?.('SIGTERM'));
  return `http://127.0.0.1:${port}`;
}

test.runIf(postgresUrl).each([
  ['', 401],
  ['1', 200],
])('with DATABASE_URL and DEMO=%j, the demo nurse’s sign-in answers %i', async (demo, status) => {
  const origin = await serve(demo);
  const signIn = await fetch(`${origin}/api/v1/admins/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'nurse@demo.example', password: 'Demo-clinic-1' }),
  });
  expect([(await fetch(`${origin}/api/health`)).status, signIn.status]).toEqual([200, status]);
  expect(await (await fetch(`${origin}/nurse/drugbook`)).text()).toBe('<title>Ampoule</title>');
});
