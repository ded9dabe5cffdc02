import type { IncomingHttpHeaders } from 'node:http';
import type { Settings } from '../settings.ts';

/** False for a request that a page of another site made. Programs send no Origin. */
export function isOwnOrigin(settings: Settings, { origin, host }: IncomingHttpHeaders): boolean {
  if (origin === undefined || origin === settings.PUBLIC_URL) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}
