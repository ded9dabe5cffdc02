import { createContext, use } from 'react';
import { useIntl } from 'react-intl';
import { DEFAULT_LOCALE, type Locale, languageOf, localeOfTag } from '#domain/locales.ts';

/** Each language under its own name, which is never translated. */
export const LOCALE_NAMES: Record<Locale, string> = {
  'ar-MA': 'العربية',
  'fr-FR': 'Français',
  'en-US': 'English',
};

/** An `adopted` language comes from the account, and is no choice of this device's. */
type SetLocale = (locale: Locale, how?: { adopted: boolean }) => Promise<void>;

export const LocaleContext = createContext<SetLocale>(async () => {});

/** `language` indexes the names of categories and places: `category.names[language]`. */
export function useLocale() {
  const locale = localeOfTag(useIntl().locale) ?? DEFAULT_LOCALE;
  return { locale, language: languageOf(locale), setLocale: use(LocaleContext) };
}
