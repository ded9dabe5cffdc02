import { unescape as percentDecoded } from 'node:querystring';
import type { GatewayAddress } from './gateway.ts';

export const FOLDER_URL = 'file:';

const SCHEMES: Record<string, { kind: 'kannel' | 'twilio'; protocol: string }> = {
  'kannel:': { kind: 'kannel', protocol: 'http:' },
  'kannel+https:': { kind: 'kannel', protocol: 'https:' },
  'twilio:': { kind: 'twilio', protocol: 'https:' },
  'twilio+http:': { kind: 'twilio', protocol: 'http:' },
};

/** Undefined unless it names a gateway with all that the gateway needs. */
export function readSmsUrl(text: string) {
  if (!URL.canParse(text)) return undefined;
  const { protocol, host, pathname, username, password, searchParams } = new URL(text);
  const scheme = SCHEMES[protocol];
  // In a query, the plus sign of a number reads as a space.
  const from = searchParams.get('from')?.replace(/^ /, '+');
  if (!scheme || !username || !password || (scheme.kind === 'twilio' && !from)) return undefined;
  const address: GatewayAddress = {
    origin: `${scheme.protocol}//${host}`,
    path: pathname.replace(/^\/$/, ''),
    user: percentDecoded(username),
    password: percentDecoded(password),
    from,
  };
  return { kind: scheme.kind, address };
}
