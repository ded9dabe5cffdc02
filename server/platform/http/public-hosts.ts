import { isIP } from 'node:net';
import { useAgent as filteringAgent } from 'request-filtering-agent';

const LOOPBACK_HOSTS = ['127.0.0.1', '[::1]', 'localhost'];
/** Edge on Android can hand out a push endpoint at permanently-removed.invalid, which leads nowhere. */
const PRIVATE_NAME = /^[^.]*$|\.(invalid|localhost|local|internal|lan|home\.arpa)$/;

export const isLoopbackHost = (hostname: string) => LOOPBACK_HOSTS.includes(hostname);

export function isPublicHost(hostname: string): boolean {
  // Public services have names. An IPv6 address has no dot, so it counts as a private name.
  return !isIP(hostname) && !PRIVATE_NAME.test(hostname.replace(/\.+$/, ''));
}

/** Checks the address that a name resolves to as it connects, since a public name can point anywhere. */
export function guardedAgent(url: URL, allowsLoopback: boolean) {
  const allowIPAddressList = allowsLoopback ? ['127.0.0.1', '::1'] : [];
  return filteringAgent(url.href, { allowIPAddressList });
}
