import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './throwaway-postgres';

// Runs vitest, with any arguments given, on a PostgreSQL that lasts as long as the run.
const postgres = await startPostgres({ settings: { fsync: 'off' } });
try {
  const tests = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: postgres.url },
  });
  // Passed on rather than obeyed, so that the server is stopped however the run ends.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => tests.kill(signal));
  const [code] = await once(tests, 'exit');
  process.exitCode = code ?? 1;
} finally {
  await postgres.stop();
}
