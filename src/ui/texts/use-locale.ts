import { createContext, use } from 'react';
import { useIntl } from 'react-intl';
import { DEFAULT_LOCALE, type Locale, languageOf, localeOfTag } from '#domain/locales.ts';

/** Each language under its own name, which is never translated. */
export const LOCALE_NAMES: Record<Locale, string> = {
  'ar-MA': 'العربية',
  'fr-FR': 'Français',
  'en-US': 'English',
};

export const LocaleContext = createContext<(locale: Locale) => Promise<void>>(async () => {});

/** `language` indexes the names of categories and places: `category.names[language]`. */
export function useLocale() {
  const locale = localeOfTag(useIntl().locale) ?? DEFAULT_LOCALE;
  return { locale, language: languageOf(locale), setLocale: use(LocaleContext) };
}
