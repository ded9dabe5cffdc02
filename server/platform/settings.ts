import { resolve } from 'node:path';
import { isSupportedCountry } from 'libphonenumber-js/max';
import { z } from 'zod';
import { FOLDER_URL, readSmsUrl } from './sms/sms-url.ts';

const url = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}` });

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int(error).min(min, error).max(max, error);
};

const oneOf = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  z.enum(values, { error: `must be ${values.join(' or ')}` });

const PROXIES = /^(on|off|true|false|\d+|((loopback|uniquelocal|[\da-f]*[.:][\da-f.:/]+),? ?)+)$/i;

const environmentSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z
    .string()
    .default('./data')
    .transform((path) => resolve(path)),
  PUBLIC_URL: url(/^https?$/, 'https://joutia.example')
    .transform((address) => new URL(address).origin)
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user:password@host/name')
    .optional(),
  S3_URL: url(/^https?$/, 'https://s3.example/bucket').optional(),
  S3_ACCESS_KEY: z.string().optional(),
  S3_SECRET_KEY: z.string().optional(),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example').optional(),
  MAIL_FROM: z.string().optional(),
  SMS_URL: z
    .string()
    .refine(
      (address) => address === FOLDER_URL || readSmsUrl(address),
      'must be file:, kannel://user:password@host:13013 or twilio://SID:TOKEN@api.twilio.com?from=SENDER',
    )
    .optional(),
  SMS_COUNTRIES: z
    .string()
    .toUpperCase()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(
      (codes) => codes.every((code) => isSupportedCountry(code)),
      'must be country codes, such as FR,ES,BE',
    )
    .default([]),
  SMS_DAILY_LIMIT: wholeNumber(1, 1_000_000).default(1000),
  VAPID_PUBLIC_KEY: z.string().optional(),
  VAPID_PRIVATE_KEY: z.string().optional(),
  VAPID_SUBJECT: url(/^(https|mailto)$/, 'mailto:you@joutia.example').optional(),
  PUSH_ALLOW_LOOPBACK: oneOf(['on', 'off']).default('off'),
  PHOTO_FETCH_ALLOW_LOOPBACK: oneOf(['on', 'off']).default('off'),
  MODERATION: oneOf(['auto', 'all']).default('auto'),
  ACCESS_TOKEN_SECONDS: wholeNumber(1, 86_400).default(1800),
  RATE_LIMITS: oneOf(['on', 'off']).default('on'),
  TRUST_PROXY: z
    .string()
    .regex(PROXIES, 'must be on, off, a number of proxies, or a list of their addresses')
    .default('off'),
  MEMORY_MB: wholeNumber(512, 1_000_000).optional(),
  COUNTRY: z
    .string()
    .toUpperCase()
    .refine(isSupportedCountry, 'must be the two-letter code of a country, such as TN or SN')
    .optional(),
  CURRENCY: z
    .string()
    .toUpperCase()
    .refine(
      (code) => Intl.supportedValuesOf('currency').includes(code),
      'must be the three-letter code of a currency, such as TND or XOF',
    )
    .optional(),
  SITE_NAME: z.string().default('Joutia'),
  OPERATOR_NAME: z.string().optional(),
  CONTACT_EMAIL: z.email({ error: 'must be an email address' }).optional(),
  METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

const SET_TOGETHER = [
  ['S3_URL', 'S3_ACCESS_KEY', 'S3_SECRET_KEY'],
  ['VAPID_PUBLIC_KEY', 'VAPID_PRIVATE_KEY'],
] as const;

export type Environment = Record<string, string | undefined>;
export type Settings = z.infer<typeof environmentSchema> & { PUBLIC_URL: string };

/** Throws one error that names every setting that is wrong. An empty setting counts as unset. */
export function readSettings(environment: Environment): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const { data, error } = environmentSchema.safeParse(given);
  const problems = error?.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`) ?? [];
  for (const names of SET_TOGETHER) {
    const present = names.find((name) => given[name]);
    const missing = names.filter((name) => !given[name]);
    if (present) problems.push(...missing.map((name) => `${name} must be set with ${present}`));
  }
  if (!data || problems.length > 0) throw new Error(`${problems.join('.\n')}.`);
  return { ...data, PUBLIC_URL: data.PUBLIC_URL ?? `http://localhost:${data.PORT}` };
}
