import { type Locale, localeOfTag } from '#domain/locales.ts';
import { LANGUAGE_COOKIE } from '#domain/storage-keys.ts';
import { readPreference, savePreference } from '../preference-cookie.ts';

/** Equals the language cookie while that only copies an account's choice. */
const ADOPTED_COOKIE = `${LANGUAGE_COOKIE}-adopted`;

const listeners = new Set<(locale: Locale) => void>();

export function rememberLanguage(locale: Locale, adopted: boolean): void {
  savePreference(LANGUAGE_COOKIE, locale);
  savePreference(ADOPTED_COOKIE, adopted ? locale : '');
  if (!adopted) for (const listener of listeners) listener(locale);
}

/** Undefined where the language was detected, or adopted from an account. */
export function languageChosenHere(): Locale | undefined {
  const kept = readPreference(LANGUAGE_COOKIE);
  return kept === readPreference(ADOPTED_COOKIE) ? undefined : localeOfTag(kept);
}

export function onLanguageChoice(listener: (locale: Locale) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
