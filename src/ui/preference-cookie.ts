import { DAY_MS, LANGUAGE_COOKIE_DAYS, SECOND_MS } from '#domain/timing.ts';

export function readPreference(name: string): string | undefined {
  const cookie = document.cookie.split('; ').find((pair) => pair.startsWith(`${name}=`));
  return cookie?.slice(name.length + 1);
}

/** Language and theme are cookies, so that the server's first HTML already has them. */
export function savePreference(name: string, value: string): void {
  const seconds = (LANGUAGE_COOKIE_DAYS * DAY_MS) / SECOND_MS;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a recent browser
  document.cookie = `${name}=${value}; Max-Age=${seconds}; Path=/; SameSite=Lax`;
}
