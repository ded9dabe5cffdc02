import { isLoopbackHost, isPublicHost } from '#server/platform/http/public-hosts.ts';
import type { Settings } from '#server/platform/settings.ts';

type GuardSettings = Pick<Settings, 'PUSH_ALLOW_LOOPBACK'>;

/** A user chooses this address and the server posts to it, so it must not lead inside our network. */
export function isAllowedEndpoint(endpoint: string, settings: GuardSettings): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, hostname, username, password } = new URL(endpoint);
  if (username || password) return false;
  if (settings.PUSH_ALLOW_LOOPBACK === 'on' && isLoopbackHost(hostname)) {
    return protocol === 'http:' || protocol === 'https:';
  }
  return protocol === 'https:' && isPublicHost(hostname);
}
