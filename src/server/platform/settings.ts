import net from 'node:net';
import path from 'node:path';
import * as z from 'zod';
import { DEFAULT_MAX_MEGABYTES } from '#domain/imports/limits.ts';
import { OperatorError } from './operator-error.ts';

const positive = z.coerce.number('must be a number').positive();
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const origin = webAddress.transform((url) => new URL(url).origin);
const serviceAddress = webAddress.transform((url) => url.replace(/\/+$/, ''));
const guid = z.guid('must be a GUID').toLowerCase();
const addressList = (pattern: RegExp, error: string): z.ZodType<string[], string> =>
  z
    .string()
    .transform((list) => list.trim().split(/\s*,\s*/))
    .refine((addresses) => addresses.every((address) => pattern.test(address)), error);

const PROXY_FAULT = "must be true, false, or the proxies' addresses or ranges, parted by commas";

function isAddressOrRange(text: string): boolean {
  const [address = '', bits] = text.split('/');
  const longest = { 4: 32, 6: 128 }[net.isIP(address)];
  return longest !== undefined && (bits === undefined || (Number(bits) >= 1 && Number(bits) <= longest));
}

const proxies = addressList(/^[\d.:a-f]+(\/\d{1,3})?$/i, PROXY_FAULT).refine(
  (list) => list.every(isAddressOrRange),
  PROXY_FAULT,
);

export const DEFAULT_ANONYMOUS_REQUESTS = 1200;

const settingsSchema = z.object({
  PORT: z.coerce.number('must be a number').int().min(0).max(65_535).default(8080),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((directory) => path.resolve(directory)),
  PUBLIC_URL: origin.optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/, 'must be the name of a bucket')
    .optional(),
  S3_ENDPOINT: serviceAddress.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_PREFIX: z
    .string()
    .regex(/^[\w-]+(\/[\w-]+)*$/, 'must be words parted by /, with none at either end')
    .optional(),
  S3_TIMEOUT_SECONDS: positive.max(100).default(20),
  METRICS_PORT: z.coerce.number('must be a number').int().min(1).max(65_535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  SHUTDOWN_DELAY_SECONDS: z.coerce.number('must be a number').min(0).max(300).default(0),
  SHUTDOWN_TIMEOUT_SECONDS: positive.max(3600).default(25),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  TRUST_PROXY: z.union([z.stringbool(), proxies], PROXY_FAULT).default(false),
  IMPORT_MAX_MEGABYTES: positive.int().max(100).default(DEFAULT_MAX_MEGABYTES),
  REQUESTS_PER_MINUTE: positive.int().default(5000),
  ANONYMOUS_REQUESTS_PER_MINUTE: positive.int().default(DEFAULT_ANONYMOUS_REQUESTS),
  SIGN_INS_PER_MINUTE: positive.int().default(120),
  UNLOCK_MINUTES: positive.max(720).default(15),
  IDLE_MINUTES: positive.default(15),
  IDLE_WARNING_MINUTES: positive.default(1),
  SUPPORT_URL: z.url({ protocol: /^(https?|mailto)$/, error: 'must be an http, https or mailto address' }).optional(),
  ANALYTICS_URL: webAddress.optional(),
  ANALYTICS_SITE: z.string().optional(),
  POST_LOGOUT_URL: webAddress.optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp or smtps address' }).optional(),
  MAIL_FROM: z.string().regex(/@/, 'must hold an e-mail address').optional(),
  MAIL_RETRY_SECONDS: positive.int().default(30),
  TWILIO_URL: serviceAddress.default('https://api.twilio.com'),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC[0-9a-f]{32}$/i, 'must be AC and 32 hexadecimal digits')
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z
    .string()
    .regex(/^(\+\d{7,15}|MG[0-9a-fA-F]{32})$/, 'must be a number such as +19025550100, or a messaging service id')
    .optional(),
  TWILIO_TIMEOUT_SECONDS: positive.max(100).default(20),
  CLAMD_URL: z
    .url()
    .regex(/^(tcp:\/\/[^/]+\/?$|unix:(\/\/)?\/[^/])/, 'must be tcp://host:port or unix:///path')
    .optional(),
  CLAMD_TIMEOUT_SECONDS: positive.max(280).default(150),
  CLAMD_RETRY_SECONDS: positive.int().default(5),
  REGISTRY_URL: serviceAddress.default('https://clinicaltrials.gov/api/v2'),
  DRUG_LOOKUP_URL: serviceAddress.default('https://health-products.canada.ca/api/drug'),
  LOOKUP_TIMEOUT_SECONDS: positive.max(100).default(15),
  LLM_URL: serviceAddress.optional(),
  LLM_MODEL: z.string().optional(),
  LLM_API_KEY: z.string().optional(),
  LLM_TIMEOUT_SECONDS: positive.max(110).default(60),
  MOODLE_URL: serviceAddress.optional(),
  MOODLE_TOKEN: z.string().optional(),
  MOODLE_USER_KEYS: z.stringbool().default(false),
  STUN_URLS: addressList(/^stuns?:[^\s/]+$/, 'must be stun:host:port addresses, parted by commas').optional(),
  TURN_URLS: addressList(/^turns?:[^\s/]+$/, 'must be turn:host:port addresses, parted by commas').optional(),
  TURN_SECRET: z.string().optional(),
  ENTRA_TENANT_ID: guid.optional(),
  ENTRA_CLIENT_ID: guid.optional(),
  ENTRA_API_CLIENT_ID: guid.optional(),
  ENTRA_SCOPE: z.string().default('access_as_user'),
  ENTRA_AUTHORITY_HOST: origin.default('https://login.microsoftonline.com'),
});

const consistentSettings = settingsSchema
  .refine(
    (given) =>
      [given.S3_ENDPOINT, given.S3_ACCESS_KEY_ID, given.S3_SECRET_ACCESS_KEY].every(
        (part) => !part === !given.S3_BUCKET,
      ),
    {
      path: ['S3_BUCKET'],
      error: 'must be set together with S3_ENDPOINT, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY',
    },
  )
  .refine((given) => !given.MOODLE_URL === !given.MOODLE_TOKEN, {
    path: ['MOODLE_TOKEN'],
    error: 'must be set together with MOODLE_URL',
  })
  .refine((given) => !given.TURN_URLS === !given.TURN_SECRET, {
    path: ['TURN_SECRET'],
    error: 'must be set together with TURN_URLS',
  })
  .refine((given) => !given.ENTRA_TENANT_ID === !given.ENTRA_CLIENT_ID, {
    path: ['ENTRA_CLIENT_ID'],
    error: 'must be set together with ENTRA_TENANT_ID',
  })
  .refine(
    (given) => [given.TWILIO_AUTH_TOKEN, given.TWILIO_FROM].every((part) => !part === !given.TWILIO_ACCOUNT_SID),
    {
      path: ['TWILIO_ACCOUNT_SID'],
      error: 'must be set together with TWILIO_AUTH_TOKEN and TWILIO_FROM',
    },
  );

export type Settings = z.infer<typeof settingsSchema>;
export type SettingValues = Partial<Record<keyof Settings, string>>;

/** Flags win over the environment. An empty value counts as unset. */
export function readSettings(flags: SettingValues, environment: NodeJS.ProcessEnv = process.env): Settings {
  const given = [...Object.entries(environment), ...Object.entries(flags)].filter(([, value]) => value);
  const result = consistentSettings.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `  ${issue.path.join('.')}: ${issue.message}`);
  throw new OperatorError(['Some settings are not valid:', ...faults].join('\n'));
}
