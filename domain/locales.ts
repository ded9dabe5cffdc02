export const LOCALES = ['en-US', 'fr-FR', 'ar-MA'] as const;
export type Locale = (typeof LOCALES)[number];
export const DEFAULT_LOCALE: Locale = 'en-US';

export type Language = 'en' | 'fr' | 'ar';

/** Gives a page one address per language, for search engines and browsers without JavaScript. */
export const LANGUAGE_PARAMETER = 'lang';

/** The name of a category, place or option in each language. */
export type Names = Record<Language, string>;

const LANGUAGES: Record<Locale, Language> = { 'en-US': 'en', 'fr-FR': 'fr', 'ar-MA': 'ar' };

export function languageOf(locale: Locale): Language {
  return LANGUAGES[locale];
}

export function directionOf(locale: Locale): 'ltr' | 'rtl' {
  return locale === 'ar-MA' ? 'rtl' : 'ltr';
}

/** Our locale for a language tag of any region, such as 'fr-BE' or 'ary' (Darija). */
export function localeOfTag(tag: string | undefined): Locale | undefined {
  const language = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LOCALES.find((locale) => LANGUAGES[locale] === (language === 'ary' ? 'ar' : language));
}

/** The cookie wins, then the browser's languages in their order, then the default. */
export function chooseLocale(cookie: string | undefined, preferred: readonly string[]): Locale {
  return [cookie, ...preferred].map(localeOfTag).find(Boolean) ?? DEFAULT_LOCALE;
}

/** The tags of an Accept-Language header, most wanted first. */
export function acceptedLanguages(header: string | undefined): string[] {
  return (header ?? '')
    .split(',')
    .map((part) => {
      const [tag = '', quality = '1'] = part.split(/\s*;\s*q=/);
      return { tag: tag.trim(), quality: Number(quality) };
    })
    .filter(({ tag, quality }) => tag && quality > 0)
    .sort((a, b) => b.quality - a.quality)
    .map(({ tag }) => tag);
}
