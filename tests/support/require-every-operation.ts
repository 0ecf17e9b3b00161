import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { operationsIn } from './operations-called';
import { startServer } from './start-server';

async function ranEverything(project: TestProject) {
  const { testFiles } = await project.globTestFiles();
  const { config, state } = project.vitest;
  const ran = new Set(state.getFilepaths());
  return !config.watch && !config.testNamePattern && !config.shard && testFiles.every((file) => ran.has(file));
}

async function servedOperations(): Promise<string[]> {
  const server = await startServer({ counted: false });
  const { body } = await server.anonymous.get('/api/openapi.json').finally(server.stop);
  return [...new Set(operationsIn(body).map(({ name }) => name))];
}

/** Fails a run of the whole suite if some operation never answered any test with success. */
export default async function requireEveryOperation(project: TestProject) {
  const folder = await mkdtemp(join(tmpdir(), 'ampoule-calls-'));
  const file = join(folder, 'operations');
  await writeFile(file, '');
  process.env.TEST_OPERATIONS_CALLED = file;

  return async () => {
    const called = new Set((await readFile(file, 'utf8')).split('\n'));
    await rm(folder, { recursive: true });
    if (!(await ranEverything(project))) return;
    // Failed until shown otherwise, because vitest only prints an error thrown from here.
    const { exitCode } = process;
    process.exitCode = 1;
    const uncalled = (await servedOperations()).filter((name) => !called.has(name));
    if (uncalled.length > 0) console.error(`FAIL  No test calls these successfully: ${uncalled.join(', ')}`);
    else process.exitCode = exitCode;
  };
}
