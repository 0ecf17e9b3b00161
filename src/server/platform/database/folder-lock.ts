import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '#domain/kernel/refusal';

async function listenOn(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
    return server;
  } catch (error) {
    if (error instanceof Error && Reflect.get(error, 'code') === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/** Outside Linux and Windows a socket is a file, which a killed owner leaves behind with nobody answering on it. */
async function listenOnFile(path: string): Promise<Server | undefined> {
  const server = await listenOn(path);
  if (server) return server;
  const probe = connect(path);
  const answered = await once(probe, 'connect').then(Boolean, () => false);
  probe.destroy();
  if (answered) return undefined;
  await rm(path, { force: true });
  return listenOn(path);
}

/**
 * Two processes on one PGlite folder corrupt it silently. The lock is a local socket named after the folder, because
 * the operating system releases that however the process ends.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const digest = createHash('sha256').update(await realpath(folder));
  const name = `ampoule-${digest.digest('hex').slice(0, 24)}`;
  const unnamed: Partial<Record<NodeJS.Platform, string>> = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` };
  const address = unnamed[process.platform];
  const server = await (address ? listenOn(address) : listenOnFile(join(tmpdir(), name)));
  if (!server) {
    throw new Refusal('conflict', `Another Ampoule process is using ${folder}. Stop it, or set another DATA_DIR.`);
  }
  return async () => {
    await once(server.close(), 'close');
  };
}
