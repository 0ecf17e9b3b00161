import { appendFileSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';

/** Notes each operation that answers with success, in a file that every test process of the run shares. */
export function recordSuccesses(app: FastifyInstance, file = process.env.TEST_OPERATIONS_CALLED): void {
  const noted = new Set<string>();
  // On sending rather than on finishing, because a stream of events never finishes.
  app.addHook('onSend', (request, reply, _payload, done) => {
    const { operation } = request.routeOptions.config;
    if (file && operation && reply.statusCode === 200 && !noted.has(operation)) {
      noted.add(operation);
      appendFileSync(file, `${operation}\n`);
    }
    done();
  });
}

/** Every operation and alias of an OpenAPI document. `name` is the operation's, also for an alias. */
export const operationsIn = (document) =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods as object).map(([method, described]) => ({
      ...described,
      name: described['x-alias-of'] ?? described.operationId,
      method,
      path,
    })),
  );
