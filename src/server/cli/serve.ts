import { parseArgs } from 'node:util';
import { assembleApp, openServices } from '../assemble';
import { seedDemo } from '../demo/seed';
import { readSettings } from '../platform/settings';
import { ensureBuilt } from '../platform/web/build';
import { builtApp, hotReloadingApp } from '../platform/web/web-apps';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { dev: { type: 'boolean' } } });
  const settings = readSettings(process.env);
  const preparing = openServices(settings).then(async (services) => {
    if (settings.demo) await seedDemo(services);
    return services;
  });
  const [services, folder] = await Promise.all([preparing, values.dev ? undefined : ensureBuilt()]);
  const app = await assembleApp(
    services,
    folder ? { app: builtApp(folder) } : { app: hotReloadingApp, hotReload: true },
  );

  await app.listen({
    port: settings.port,
    host: settings.host,
    listenTextResolver: (address) => `Ampoule is at ${address}`,
  });
  if (!services.database.durable) {
    services.log.warn(
      'This is the demo, on PGlite, which can lose data in a power cut. For real records set DATABASE_URL.',
    );
  }

  const stopWorking = await services.jobs.work(services);
  let stopping: Promise<void> | undefined;
  const stop = () => {
    // A browser may hold a connection open without ever sending a request on it.
    setTimeout(() => app.server.closeAllConnections(), 3000).unref();
    stopping ??= Promise.all([app.close(), stopWorking()]).then(() => services.database.close());
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
