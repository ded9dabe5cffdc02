import { createECDH } from 'node:crypto';
import { generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push';
import { HOUR_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import { generatedValue } from '#server/platform/database/generated-values.ts';
import { isPublicHost } from '#server/platform/http/public-hosts.ts';
import type { Settings } from '#server/platform/settings.ts';

const PRIVATE_KEY_BYTES = 32;

/** How this server names itself to push services. */
export interface Vapid extends VapidKeys {
  subject: string;
}

const known = new WeakMap<Context, Vapid>();

/** Throws if the keys in the settings are not a pair. */
export async function vapidOf(context: Context): Promise<Vapid> {
  const vapid = known.get(context) ?? {
    ...(await keysOf(context)),
    subject: subjectOf(context.settings),
  };
  known.set(context, vapid);
  return vapid;
}

const tokens = new WeakMap<Context, Map<string, { header: string; madeAt: number }>>();

/** The Authorization header for a push service. Apple asks for at most one new token an hour. */
export async function vapidAuthorization(context: Context, service: string): Promise<string> {
  const { subject, publicKey, privateKey } = await vapidOf(context);
  const now = context.now().getTime();
  const fresh = new Map(
    [...(tokens.get(context) ?? [])].filter(([, { madeAt }]) => now - madeAt < HOUR_MS),
  );
  const token = fresh.get(service) ?? {
    header: getVapidHeaders(service, subject, publicKey, privateKey, 'aes128gcm').Authorization,
    madeAt: now,
  };
  tokens.set(context, fresh.set(service, token));
  return token.header;
}

async function keysOf({ settings, store }: Context): Promise<VapidKeys> {
  if (!settings.VAPID_PUBLIC_KEY || !settings.VAPID_PRIVATE_KEY) {
    const generate = () => JSON.stringify(generateVAPIDKeys());
    return JSON.parse(await generatedValue(store, 'vapid_keys', generate));
  }
  const secret = Buffer.from(settings.VAPID_PRIVATE_KEY, 'base64');
  const point = Buffer.from(settings.VAPID_PUBLIC_KEY, 'base64');
  const curve = createECDH('prime256v1');
  if (secret.length === PRIVATE_KEY_BYTES) curve.setPrivateKey(secret);
  if (secret.length !== PRIVATE_KEY_BYTES || !curve.getPublicKey().equals(point)) {
    throw new Error(
      'VAPID_PUBLIC_KEY and VAPID_PRIVATE_KEY are not a P-256 pair. Make one with ' +
        '`npx web-push generate-vapid-keys`, or unset both to use generated keys.',
    );
  }
  return { publicKey: point.toString('base64url'), privateKey: secret.toString('base64url') };
}

function subjectOf({ VAPID_SUBJECT, CONTACT_EMAIL, PUBLIC_URL }: Settings): string {
  if (VAPID_SUBJECT) return VAPID_SUBJECT;
  if (CONTACT_EMAIL) return `mailto:${CONTACT_EMAIL}`;
  return PUBLIC_URL.startsWith('https:')
    ? PUBLIC_URL
    : `mailto:admin@${new URL(PUBLIC_URL).hostname}`;
}

/** What to tell the operator, if Apple would refuse the subject. */
export function subjectWarning(settings: Settings): string | undefined {
  const subject = subjectOf(settings);
  const { hostname, pathname } = new URL(subject);
  if (isPublicHost(hostname || (pathname.split('@').at(-1) ?? ''))) return undefined;
  return (
    `Push will not reach Safari or iPhones: Apple refuses the local VAPID subject ${subject}. ` +
    'Set VAPID_SUBJECT to mailto: and your email address.'
  );
}
