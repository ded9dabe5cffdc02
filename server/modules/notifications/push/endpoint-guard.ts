import { isIP } from 'node:net';
import { useAgent as filteringAgent } from 'request-filtering-agent';
import type { Settings } from '#server/platform/settings.ts';

type GuardSettings = Pick<Settings, 'PUSH_ALLOW_LOOPBACK'>;

const LOOPBACK_HOSTS = ['127.0.0.1', '[::1]', 'localhost'];
/** Edge on Android can hand out an endpoint at permanently-removed.invalid, which leads nowhere. */
const PRIVATE_NAME = /^[^.]*$|\.(invalid|localhost|local|internal|lan|home\.arpa)$/;

export function isPublicHost(hostname: string): boolean {
  // Push services have names. An IPv6 address has no dot, so it counts as a private name.
  return !isIP(hostname) && !PRIVATE_NAME.test(hostname.replace(/\.+$/, ''));
}

/** A user chooses this address and the server posts to it, so it must not lead inside our network. */
export function isAllowedEndpoint(endpoint: string, settings: GuardSettings): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, hostname, username, password } = new URL(endpoint);
  if (username || password) return false;
  if (settings.PUSH_ALLOW_LOOPBACK === 'on' && LOOPBACK_HOSTS.includes(hostname)) {
    return protocol === 'http:' || protocol === 'https:';
  }
  return protocol === 'https:' && isPublicHost(hostname);
}

/** Checks the address that a name resolves to as it connects, since a public name can point anywhere. */
export function guardedAgent(endpoint: URL, settings: GuardSettings) {
  const allowIPAddressList = settings.PUSH_ALLOW_LOOPBACK === 'on' ? ['127.0.0.1', '::1'] : [];
  return filteringAgent(endpoint.href, { allowIPAddressList });
}
