import { afterAll, beforeAll } from 'vitest';
import { startServer } from './start-server';

/** One server for a test file. The object is filled in before the first test. */
export function serverForFile(options?: Parameters<typeof startServer>[0]) {
  const server = {} as Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => void Object.assign(server, await startServer(options)));
  afterAll(() => server.stop());
  return server;
}
