import { existsSync } from 'node:fs';
import { BlockList, isIP } from 'node:net';
import { resolve } from 'node:path';
import { isSupportedCountry } from 'libphonenumber-js';
import { z } from 'zod';
import { canReach, clusterOwner } from '#platform/database/cluster/owner.ts';
import { PlainError } from './plain-error.ts';

export interface TwilioSettings {
  accountSid: string;
  authToken: string;
  sender: { from: string } | { messagingServiceSid: string };
  apiUrl: string | undefined;
}

export interface StripeSettings {
  secretKey: string;
  webhookSecret: string;
  apiUrl: string | undefined;
}

export interface S3Settings {
  bucket: string;
  endpoint: string | undefined;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Config {
  port: number;
  host: string;
  publicUrl: string;
  /** Meant to be reached from other machines: PUBLIC_URL, or without it HOST, is anything but loopback. */
  hasPublicAddress: boolean;
  dataDir: string;
  databaseUrl: string | undefined;
  postgresBin: string | undefined;
  smtpUrl: string | undefined;
  emailFrom: string | undefined;
  twilio: TwilioSettings | undefined;
  textCountries: string[];
  stripe: StripeSettings | undefined;
  s3: S3Settings | undefined;
  nightlyBackups: number;
  corsOrigins: string[];
  /** As Express's `trust proxy` takes it. */
  trustProxy: number | string | false | ((address: string | undefined, hop: number) => boolean);
  logLevel: string;
  /** `auto`, `off`, or a folder of SWORD modules. */
  biblePackages: string;
  ebibleUrl: string;
}

type Environment = Record<string, string | undefined>;

function isProxy(entry: string): boolean {
  const [, ip = '', bits] = /^([^/]*)(?:\/([1-9]\d*))?$/.exec(entry) ?? [];
  const isAddress = isIP(ip) > 0 && Number(bits ?? 1) <= (isIP(ip) === 4 ? 32 : 128);
  return isAddress || ['loopback', 'linklocal', 'uniquelocal'].includes(entry);
}

const listIn = (value = ''): string[] => value.split(/[\s,]+/).filter(Boolean);

const webAddress = z.url({ protocol: /^https?$/ });

/** Not `z.url`, which refuses a backslash in the user or password, as in Exchange's DOMAIN\user. */
const serverAddress = (...protocols: string[]): z.ZodString =>
  z.string().refine((value) => protocols.includes(URL.parse(value)?.protocol ?? ''));

/** Each description completes the sentence "X must be …". */
const settings = z
  .object({
    PORT: z.coerce.number().int().min(1).max(65535).describe('a whole number from 1 to 65535, such as 3000'),
    HOST: z
      .string()
      .regex(/^[\w.:-]+$/)
      .refine((host) => URL.canParse(localUrl(host, 3000)))
      .describe('an address of this machine, such as 127.0.0.1 or 0.0.0.0'),
    PUBLIC_URL: webAddress
      .regex(/^\w+:\/\/[^/?#@]+\/?$/)
      .describe('the address of the site without a path, such as https://church.example.org'),
    DATA_DIR: z.string().describe('a folder'),
    DATABASE_URL: serverAddress('postgres:', 'postgresql:').describe(
      'like postgres://user:password@host:5432/database',
    ),
    POSTGRES_BIN: z
      .string()
      .refine((folder) => existsSync(resolve(folder, 'initdb')))
      .describe('the folder that holds initdb, pg_ctl and postgres'),
    SMTP_URL: serverAddress('smtp:', 'smtps:').describe('like smtps://user:password@mail.example.org:465'),
    SMTP_FROM: z.email().describe('an email address, such as office@example.org'),
    TWILIO_ACCOUNT_SID: z
      .string()
      .regex(/^AC\w{32}$/)
      .describe('the 34 characters that start with AC in the Twilio console'),
    TWILIO_AUTH_TOKEN: z.string().describe('the auth token from the Twilio console'),
    TWILIO_FROM: z
      .string()
      .regex(/^\+\d{8,15}$/)
      .describe('a Twilio number written like +15595550123'),
    TWILIO_MESSAGING_SERVICE_SID: z
      .string()
      .regex(/^MG\w{32}$/)
      .describe('the 34 characters that start with MG in the Twilio console'),
    TWILIO_API_URL: webAddress.describe('an http or https address'),
    TEXT_COUNTRIES: z
      .string()
      .toUpperCase()
      .refine((value) => listIn(value).length > 0 && listIn(value).every((code) => isSupportedCountry(code)))
      .describe('a list of two-letter country codes, such as US,MX'),
    STRIPE_SECRET_KEY: z
      .string()
      .regex(/^[sr]k_(live|test)_\w+$/)
      .describe("the key that starts with sk_ or rk_ in Stripe's dashboard, not the publishable one"),
    STRIPE_WEBHOOK_SECRET: z
      .string()
      .regex(/^whsec_\S+$/)
      .describe("the webhook's signing secret, which starts with whsec_"),
    STRIPE_API_URL: webAddress.describe('an http or https address'),
    S3_BUCKET: z
      .string()
      .regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/)
      .describe("a bucket's name alone, such as church-media"),
    S3_ENDPOINT: webAddress.describe('an http or https address, such as https://s3.example.org'),
    S3_REGION: z
      .string()
      .regex(/^[\w-]+$/)
      .describe('a region such as us-west-1'),
    S3_ACCESS_KEY_ID: z.string().describe("the access key's id"),
    S3_SECRET_ACCESS_KEY: z.string().describe("the access key's secret"),
    NIGHTLY_BACKUPS: z.coerce.number().int().min(0).max(365).describe('how many to keep, from 1 to 365, or 0 for none'),
    CORS_ORIGINS: z
      .string()
      .refine(
        (value) =>
          value === '*' ||
          listIn(value).every((origin) => /^https?:\/\/[\w.:-]+\/?$/.test(origin) && URL.canParse(origin)),
      )
      .describe('* or a list of sites without paths, such as https://a.example.org,https://b.example.org'),
    TRUST_PROXY: z
      .string()
      .refine(
        (value) => /^(\d{1,2}|true|false)$/.test(value) || value.split(',').every((entry) => isProxy(entry.trim())),
      )
      .describe('the number of proxies in front of the site, such as 1, or their addresses'),
    BIBLE_PACKAGES: z
      .string()
      .refine((value) => ['auto', 'off'].includes(value) || existsSync(resolve(value, 'mods.d')))
      .describe('auto, off, or a folder of SWORD modules that holds mods.d'),
    EBIBLE_URL: webAddress.describe('an http or https address'),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).describe('debug, info, warn, error or silent'),
  })
  .partial();

type Settings = z.infer<typeof settings>;

export const SETTING_NAMES: string[] = Object.keys(settings.shape);

function checkSettings(environment: Environment): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = settings.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const name = result.error.issues[0]?.path[0] as keyof Settings;
  const expected = settings.shape[name].unwrap().description;
  throw new PlainError(`${name} must be ${expected}; correct it in the environment or in .env.`);
}

function twilioSettings(given: Settings): TwilioSettings | undefined {
  const { TWILIO_ACCOUNT_SID: accountSid, TWILIO_AUTH_TOKEN: authToken, TWILIO_FROM: from } = given;
  const messagingServiceSid = given.TWILIO_MESSAGING_SERVICE_SID;
  const sender = messagingServiceSid ? { messagingServiceSid } : from ? { from } : undefined;
  if (accountSid && authToken && sender) return { accountSid, authToken, sender, apiUrl: given.TWILIO_API_URL };
  if (!accountSid && !authToken && !sender) return undefined;
  throw new PlainError(
    'Texts need TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and one of TWILIO_FROM or TWILIO_MESSAGING_SERVICE_SID; set them together or remove them all.',
  );
}

function stripeSettings(given: Settings): StripeSettings | undefined {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret, STRIPE_API_URL: apiUrl } = given;
  if (secretKey && webhookSecret) return { secretKey, webhookSecret, apiUrl };
  if (!secretKey && !webhookSecret) return undefined;
  throw new PlainError('Payments need STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET; set them together or remove both.');
}

function s3Settings(given: Settings): S3Settings | undefined {
  const { S3_BUCKET: bucket, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = given;
  const { S3_ENDPOINT: endpoint, S3_REGION: region = 'us-east-1' } = given;
  if (bucket && accessKeyId && secretAccessKey) return { bucket, endpoint, region, accessKeyId, secretAccessKey };
  if (!bucket && !accessKeyId && !secretAccessKey && !endpoint) return undefined;
  throw new PlainError(
    'A bucket needs S3_BUCKET, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY; set them together or remove every S3_ setting.',
  );
}

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

function isLoopback(host: string): boolean {
  const name = host.replace(/^\[|\]$/g, '');
  return /(^|\.)localhost\.?$/i.test(name) || loopback.check(name, isIP(name) === 6 ? 'ipv6' : 'ipv4');
}

function trustedProxies(value: string | undefined): Config['trustProxy'] {
  // One hop only: the entries before the proxy's own were written by the visitor.
  if (value === undefined) return (address = '', hop) => hop === 0 && isLoopback(address);
  if (value === 'false') return false;
  // Trusting every hop would let visitors choose their own address and slip past the rate limits.
  if (value === 'true') return 1;
  return /^\d+$/.test(value) ? Number(value) : value;
}

/** Under root, PostgreSQL runs as another user, who cannot enter a private home folder. */
function defaultDataDir(needsCluster: boolean): string {
  const beside = resolve('data');
  return !needsCluster || canReach(clusterOwner(), process.cwd()) ? beside : '/var/lib/first-faith';
}

function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : isIP(host) === 6 ? `[${host}]` : host;
  return `http://${name}:${port}`;
}

export function readConfig(environment: Environment): Config {
  const given = checkSettings(environment);
  const { PORT: port = 3000, HOST: host = '127.0.0.1' } = given;
  return {
    port,
    host,
    publicUrl: new URL(given.PUBLIC_URL ?? localUrl(host, port)).origin,
    hasPublicAddress: !isLoopback(given.PUBLIC_URL ? new URL(given.PUBLIC_URL).hostname : host),
    dataDir: given.DATA_DIR ? resolve(given.DATA_DIR) : defaultDataDir(!given.DATABASE_URL),
    databaseUrl: given.DATABASE_URL,
    postgresBin: given.POSTGRES_BIN,
    smtpUrl: given.SMTP_URL,
    emailFrom: given.SMTP_FROM,
    twilio: twilioSettings(given),
    textCountries: listIn(given.TEXT_COUNTRIES ?? 'US'),
    stripe: stripeSettings(given),
    s3: s3Settings(given),
    nightlyBackups: given.NIGHTLY_BACKUPS ?? 7,
    corsOrigins: listIn(given.CORS_ORIGINS).map((origin) => (origin === '*' ? origin : new URL(origin).origin)),
    trustProxy: trustedProxies(given.TRUST_PROXY),
    logLevel: given.LOG_LEVEL ?? 'info',
    biblePackages: given.BIBLE_PACKAGES ?? 'auto',
    ebibleUrl: (given.EBIBLE_URL ?? 'https://ebible.org/sword/zip').replace(/\/$/, ''),
  };
}

/** The environment wins over .env in the current folder. */
export function loadConfig(): Config {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return readConfig(process.env);
}
