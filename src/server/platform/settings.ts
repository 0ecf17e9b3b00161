import { createECDH } from 'node:crypto';
import { resolve } from 'node:path';
import * as z from 'zod';
import { wholeNumber } from '#domain/api/lists';
import { parseOrRefuse, Refusal } from '#domain/kernel/refusal';
import { telemetryIn, telemetryVariables } from './telemetry';

const environment = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Must start with postgres:// or postgresql://.')
    .optional(),
  DEMO: z.stringbool({ error: 'Must be 1 or 0.' }).optional(),
  NURSE_AGREEMENTS: z.stringbool({ error: 'Must be 1 or 0.' }).default(false),
  NODE_ENV: z.string().optional(),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  STOP_NOTICE_MS: wholeNumber(0, 120_000).default(0),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'Must be an http or https address.' }).optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: z.url({ protocol: /^https?$/, error: 'Must be an http or https address.' }).optional(),
  S3_REGION: z.string().default('ap-southeast-2'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'Must start with smtp:// or smtps://.' }).optional(),
  MAIL_FROM: z.string().default('Ampoule <ampoule@localhost>'),
  VAPID_PUBLIC_KEY: z.string().optional(),
  VAPID_PRIVATE_KEY: z
    .string()
    .regex(/^[\w-]{43}$/, 'Must be 32 bytes in base64url.')
    .optional(),
  VAPID_SUBJECT: z.url({ protocol: /^(mailto|https)$/, error: 'Must start with mailto: or https://.' }).optional(),
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_PUBLISHABLE_KEY: z
    .string()
    .startsWith('pk_', 'Must start with pk_, because browsers are given it.')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: z
    .url({ protocol: /^https?$/, error: 'Must be an http or https address.' })
    .default('https://api.stripe.com'),
  STRIPE_TIMEOUT_MS: wholeNumber(1, 120_000).default(10_000),
  XERO_CLIENT_ID: z.string().optional(),
  XERO_CLIENT_SECRET: z.string().optional(),
  XERO_URL: z.url({ protocol: /^https?$/, error: 'Must be an http or https address.' }).optional(),
  XERO_TIMEOUT_MS: wholeNumber(1, 120_000).default(30_000),
  ...telemetryVariables,
  ASSISTANT_URL: z.url({ protocol: /^https?$/, error: 'Must be an http or https address.' }).optional(),
  ASSISTANT_MODEL: z.string().optional(),
  ASSISTANT_API_KEY: z.string().optional(),
  ASSISTANT_TIMEOUT_MS: wholeNumber(1, 60_000).default(15_000),
  SECRET_KEY: z.string().min(32, 'Use at least 32 characters.').optional(),
  EMBED_ORIGINS: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(z.string().regex(/^https?:\/\/[\w.-]+(:\d+)?$/, 'Give origins such as https://example.com.')))
    .default([]),
  ALLOW_PRIVATE_URLS: z.stringbool({ error: 'Must be 1 or 0.' }).default(false),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export function vapidKeysFrom(privateKey: Buffer) {
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') };
}

function vapidIn(given: z.output<typeof environment>) {
  const { VAPID_PUBLIC_KEY: publicKey, VAPID_PRIVATE_KEY: privateKey, VAPID_SUBJECT: subject } = given;
  if (!(publicKey ?? privateKey ?? subject)) return undefined;
  if (!publicKey || !privateKey || !subject)
    throw new Refusal('invalid', 'Set all of VAPID_PUBLIC_KEY, VAPID_PRIVATE_KEY and VAPID_SUBJECT, or none.');
  if (vapidKeysFrom(Buffer.from(privateKey, 'base64url')).publicKey !== publicKey)
    throw new Refusal('invalid', 'VAPID_PUBLIC_KEY: Must be the public half of VAPID_PRIVATE_KEY.');
  return { publicKey, privateKey, subject };
}

function stripeIn(given: z.output<typeof environment>) {
  const {
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_PUBLISHABLE_KEY: publishableKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
  } = given;
  if (secretKey && publishableKey && webhookSecret)
    return { secretKey, publishableKey, webhookSecret, apiUrl: given.STRIPE_API_URL, timeout: given.STRIPE_TIMEOUT_MS };
  if (secretKey ?? publishableKey ?? webhookSecret)
    throw new Refusal(
      'invalid',
      'Set all of STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET, or none.',
    );
  return undefined;
}

function xeroIn(given: z.output<typeof environment>) {
  const { XERO_CLIENT_ID: clientId, XERO_CLIENT_SECRET: clientSecret, XERO_TIMEOUT_MS: timeout } = given;
  if (!clientId !== !clientSecret)
    throw new Refusal('invalid', 'Set both XERO_CLIENT_ID and XERO_CLIENT_SECRET, or neither.');
  if (!clientId || !clientSecret) return undefined;
  const at = (host: string) => given.XERO_URL?.replace(/\/+$/, '') ?? `https://${host}.xero.com`;
  return { clientId, clientSecret, timeout, loginUrl: at('login'), identityUrl: at('identity'), apiUrl: at('api') };
}

function assistantIn(given: z.output<typeof environment>) {
  const { ASSISTANT_URL: url, ASSISTANT_MODEL: model, ASSISTANT_API_KEY: apiKey } = given;
  if (url && model) return { url, model, apiKey, timeout: given.ASSISTANT_TIMEOUT_MS };
  if (url ?? model ?? apiKey) throw new Refusal('invalid', 'Set both ASSISTANT_URL and ASSISTANT_MODEL, or neither.');
  return undefined;
}

/** A database of real records that others can reach. Anything else is a trial on one machine. */
function refuseUnsafeProduction({
  DATABASE_URL,
  DEMO,
  NODE_ENV,
  PUBLIC_URL,
  SECRET_KEY,
}: z.output<typeof environment>): void {
  const reachable = PUBLIC_URL && !['localhost', '127.0.0.1', '[::1]'].includes(new URL(PUBLIC_URL).hostname);
  if (!DATABASE_URL && !DEMO && reachable && NODE_ENV === 'production')
    throw new Refusal(
      'invalid',
      'In production, set DATABASE_URL. For a demo, whose passwords are public, set DEMO=1.',
    );
  if (!DATABASE_URL || DEMO || !(reachable || NODE_ENV === 'production')) return;
  const lacking = [
    ...(SECRET_KEY ? [] : ['SECRET_KEY']),
    ...(PUBLIC_URL?.startsWith('https:') ? [] : ['an https PUBLIC_URL']),
  ];
  if (lacking.length > 0)
    throw new Refusal(
      'invalid',
      `In production, set ${lacking.join(' and ')}.${SECRET_KEY ? '' : ' If DATA_DIR has a secret.key, use what it holds.'}`,
    );
}

export function readSettings(variables: Record<string, string | undefined>) {
  const given = parseOrRefuse(environment, Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  refuseUnsafeProduction(given);
  const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = given;
  if (!accessKeyId !== !secretAccessKey)
    throw new Refusal('invalid', 'Set both S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, or neither.');
  const credentials = accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey } : undefined;
  return {
    port: given.PORT,
    host: given.HOST,
    dataDir: resolve(given.DATA_DIR),
    databaseUrl: given.DATABASE_URL,
    demo: given.DATABASE_URL === undefined || given.DEMO === true,
    nurseAgreements: given.NURSE_AGREEMENTS,
    metrics: given.METRICS_PORT ? { port: given.METRICS_PORT, host: given.METRICS_HOST } : undefined,
    stopNotice: given.STOP_NOTICE_MS,
    trustedProxies: given.TRUST_PROXY,
    publicUrl: (given.PUBLIC_URL ?? `http://${given.HOST}:${given.PORT}`).replace(/\/+$/, ''),
    s3: given.S3_BUCKET
      ? { bucket: given.S3_BUCKET, endpoint: given.S3_ENDPOINT, region: given.S3_REGION, credentials }
      : undefined,
    stripe: stripeIn(given),
    xero: xeroIn(given),
    telemetry: telemetryIn(given),
    assistant: assistantIn(given),
    smtpUrl: given.SMTP_URL,
    mailFrom: given.MAIL_FROM,
    vapid: vapidIn(given),
    secretKey: given.SECRET_KEY,
    embedOrigins: given.EMBED_ORIGINS,
    allowPrivateUrls: given.ALLOW_PRIVATE_URLS,
    logLevel: given.LOG_LEVEL,
  };
}

export type Settings = ReturnType<typeof readSettings>;
