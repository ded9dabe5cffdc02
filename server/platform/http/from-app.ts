import type { IncomingHttpHeaders } from 'node:http';
import { LOCALES } from '#domain/locales.ts';
import { DEVICE_USER_HEADER } from '#domain/sync/actions.ts';

// Released apps do not name themselves, so these are the marks that every release has had: it runs
// in a browser, and it gives one of our locales alone, where a browser would list several.

export function isApp(headers: IncomingHttpHeaders, locale: unknown): boolean {
  const inBrowser = headers['user-agent']?.startsWith('Mozilla/') ?? false;
  return inBrowser && LOCALES.some((ours) => ours === locale);
}

export function isAppRequest(headers: IncomingHttpHeaders): boolean {
  return DEVICE_USER_HEADER in headers || isApp(headers, headers['accept-language']);
}
