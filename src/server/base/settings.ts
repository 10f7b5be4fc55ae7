import path from 'node:path';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { MIN_PASSWORD_LENGTH } from '../../domain/account';
import { SECOND } from './instants';
import { isLoopback } from './loopback';
import {
  mailSettingsOf,
  mailVariables,
  requireWholeMailLogin,
  type MailSettings,
} from './mail/mail-settings';
import { requireWholeBucket, s3SettingsOf, s3Variables, type S3Settings } from './s3-settings';
import {
  requireWholeClients,
  socialSettingsOf,
  socialVariables,
  type SocialSettings,
} from './social-settings';

const LOG_LEVELS = ['error', 'warn', 'info'] as const;

export interface Settings extends MailSettings {
  host: string;
  port: number;
  /** The origin that buyers reach this server at. */
  publicUrl?: string;
  dataDir: string;
  databaseUrl?: string;
  /** Without it, files are kept in the data folder. */
  s3?: S3Settings;
  /** How long PostgreSQL or S3 may be silent, or SQLite locked, before it counts as away. */
  storageTimeoutMs: number;
  logLevel: (typeof LOG_LEVELS)[number];
  minPasswordLength: number;
  /** What every rate limit is multiplied by. */
  rateLimits: number | 'off';
  /** How many proxies stand in front of the server, their addresses, or one on this machine. */
  trustedProxies: number | string[] | 'local';
  social: SocialSettings;
  /** Whether a webhook may lead to this machine or its network. */
  webhooksAllowPrivate: boolean;
}

export class SettingsError extends Error {}

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const isInRange = (text: string): boolean =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z.string().refine(isInRange, `must be from ${min} to ${max}`).transform(Number);
}

function isNetwork(text: string): boolean {
  return ipaddr.isValid(text) || ipaddr.isValidCIDR(text);
}

const environment = socialVariables
  .extend({
    ...s3Variables.shape,
    ...mailVariables.shape,
    HOST: z.string().default('127.0.0.1'),
    PORT: wholeNumber(0, 65535).default(3000),
    PUBLIC_URL: z
      .url({ protocol: /^https?$/, error: 'must be an http(s) address', abort: true })
      .refine((url) => new URL(url).pathname === '/', 'must be an origin, without a path')
      .transform((url) => new URL(url).origin)
      .optional(),
    DATA_DIR: z.string().default('data'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must begin with postgres://')
      .optional(),
    STORAGE_TIMEOUT: wholeNumber(1, 600).default(10),
    LOG_LEVEL: z.enum(LOG_LEVELS, 'must be error, warn or info').default('warn'),
    MIN_PASSWORD_LENGTH: wholeNumber(MIN_PASSWORD_LENGTH, 64).default(MIN_PASSWORD_LENGTH),
    RATE_LIMITS: z
      .string()
      .transform((text) => (text === 'off' ? text : Number(text)))
      .refine((value) => value === 'off' || value > 0, 'must be "off" or a factor, such as 2')
      .default(1),
    WEBHOOKS_ALLOW_PRIVATE: z.enum(['0', '1'], 'must be 1 or 0').default('0'),
    TRUST_PROXY: z
      .string()
      .transform((text) => (/^\d+$/.test(text) ? Number(text) : text.trim().split(/\s*,\s*/)))
      .refine(
        (value) => typeof value === 'number' || value.every(isNetwork),
        'must be the number of proxies, or their addresses with commas between',
      )
      .optional(),
  })
  .superRefine(requireWholeClients)
  .superRefine(requireWholeMailLogin)
  .superRefine(requireWholeBucket);

/** @internal For tests, which keep these from their servers and look for them in the docs. */
export const SETTING_NAMES = Object.keys(environment.shape);

export function readSettings(variables: NodeJS.ProcessEnv): Settings {
  const filled = Object.entries(variables).filter(([, value]) => value !== '');
  const result = environment.safeParse(Object.fromEntries(filled));
  if (!result.success) {
    const lines = result.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}.`);
    throw new SettingsError(lines.join('\n'));
  }
  const given = result.data;
  return {
    host: given.HOST,
    port: given.PORT,
    publicUrl: given.PUBLIC_URL,
    dataDir: path.resolve(given.DATA_DIR),
    databaseUrl: given.DATABASE_URL,
    s3: s3SettingsOf(given),
    storageTimeoutMs: given.STORAGE_TIMEOUT * SECOND,
    logLevel: given.LOG_LEVEL,
    ...mailSettingsOf(given),
    minPasswordLength: given.MIN_PASSWORD_LENGTH,
    rateLimits: given.RATE_LIMITS,
    trustedProxies: given.TRUST_PROXY ?? (isLoopback(given.HOST) ? 'local' : 0),
    social: socialSettingsOf(given),
    webhooksAllowPrivate: given.WEBHOOKS_ALLOW_PRIVATE === '1',
  };
}
