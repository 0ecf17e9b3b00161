import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import helmet from 'helmet';
import { Refusal } from '#domain/kernel/refusal';
import { requestSeconds } from '../metrics/instruments';
import type { Services } from '../services';
import { answerFailure } from './failures';
import type { Handler } from './handler';
import { acceptJsonBodies, BODY_LIMIT } from './json-body';
import { describeApi } from './openapi';
import { serveOperation } from './pipeline';

declare module 'fastify' {
  interface FastifyContextConfig {
    operation?: string;
  }
}

/** Puts the browser app on the server, and answers a page's address with its HTML. */
export type WebApp = (app: FastifyInstance) => Promise<{ page: (url: string) => Promise<string> }>;

const SELF = ["'self'"];
const NONE = ["'none'"];

const STRIPE_JS = {
  scripts: ['https://js.stripe.com', 'https://*.js.stripe.com'],
  frames: ['https://js.stripe.com', 'https://*.js.stripe.com', 'https://hooks.stripe.com'],
  calls: ['https://api.stripe.com'],
};

/** `files` is where signed links point, if not to this server. */
const strictPolicy = (
  files: string[],
  stripe: Partial<typeof STRIPE_JS>,
  embedders: string[],
  telemetry: string[],
) => ({
  useDefaults: false,
  directives: {
    defaultSrc: NONE,
    // The barcode decoder is WebAssembly. This allows that, and still no eval of JavaScript.
    scriptSrc: [...SELF, "'wasm-unsafe-eval'", ...(stripe.scripts ?? [])],
    styleSrc: SELF,
    fontSrc: SELF,
    imgSrc: [...SELF, 'data:', 'blob:', ...files],
    mediaSrc: [...SELF, 'blob:', ...files],
    connectSrc: [...SELF, ...(stripe.calls ?? []), ...telemetry],
    frameSrc: stripe.frames ?? NONE,
    workerSrc: SELF,
    manifestSrc: SELF,
    formAction: SELF,
    baseUri: NONE,
    objectSrc: NONE,
    frameAncestors: embedders.length > 0 ? embedders : NONE,
  },
});

export async function createApp(
  services: Services,
  handlers: readonly Handler[],
  web?: { app: WebApp; hotReload?: boolean },
): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = services.log;
  const app = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: BODY_LIMIT,
    trustProxy: (_address, hop) => hop < services.settings.trustedProxies,
    frameworkErrors: answerFailure,
  });
  const { embedOrigins } = services.settings;
  // Hot reload works through inline scripts and styles, so development runs without the policy.
  const secure = helmet({
    contentSecurityPolicy:
      !web?.hotReload &&
      strictPolicy(
        services.files.origin ? [services.files.origin] : [],
        services.settings.stripe ? STRIPE_JS : {},
        embedOrigins,
        services.settings.telemetry.origins,
      ),
    frameguard: embedOrigins.length === 0 && { action: 'deny' },
  });
  // Fastify's plugin for Helmet would work the headers out again for every request.
  app.addHook('onRequest', (request, reply, next) => secure(request.raw, reply.raw, () => next()));
  await app.register(cookie);
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false, zlibOptions: { level: 4 } });
  acceptJsonBodies(app);
  app.setErrorHandler(answerFailure);

  app.addHook('onRequest', async (request, reply) => {
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
  });
  // The operation's name stands in for the address, whose query may hold a search for a patient.
  app.addHook('onResponse', async (request, reply) => {
    const { operation } = request.routeOptions.config;
    if (!operation) return;
    request.log.info({ operation, status: reply.statusCode, ms: Math.round(reply.elapsedTime) }, 'request');
    requestSeconds.observe({ operation, status: `${String(reply.statusCode)[0]}xx` }, reply.elapsedTime / 1000);
  });

  const takesFiles = ({ contract }: Handler) => contract.files ?? contract.bytes;
  for (const handler of handlers) if (!takesFiles(handler)) serveOperation(app, services, handler);
  // In a scope of their own, so that no other route reads a form.
  await app.register(async (forms) => {
    forms.removeAllContentTypeParsers();
    forms.addContentTypeParser('*', (_request, _body, done) => done(null));
    await forms.register(multipart);
    for (const handler of handlers) if (takesFiles(handler)) serveOperation(forms, services, handler);
  });
  let description: unknown;
  const contracts = handlers.map(({ contract }) => contract);
  app.get('/api/openapi.json', () => (description ??= describeApi(contracts, services.version)));

  const pages = await web?.app(app);
  app.setNotFoundHandler(async (request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)(\/|$)/.test(request.url);
    if (!pages || !isPage) throw new Refusal('not_found', 'There is nothing at this address.');
    return reply
      .header('cache-control', 'no-cache')
      .type('text/html; charset=utf-8')
      .send(await pages.page(request.url));
  });
  return app;
}
