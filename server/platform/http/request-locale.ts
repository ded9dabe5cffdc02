import type { FastifyRequest } from 'fastify';
import { acceptedLanguages, chooseLocale, type Locale } from '#domain/locales.ts';
import { LANGUAGE_COOKIE } from '#domain/storage-keys.ts';

export function localeOf(request: FastifyRequest): Locale {
  // Cookies are not parsed yet when a request is refused early.
  const cookie = request.cookies?.[LANGUAGE_COOKIE];
  return chooseLocale(cookie, acceptedLanguages(request.headers['accept-language']));
}
