import { createIntl } from '@formatjs/intl';
import { LOCALES, type Locale } from '#domain/locales.ts';
import type { Word } from '#domain/notifications/word-notification.ts';

const catalogues = import.meta.glob<Record<string, string>>('../../src/locales/*/**/*.json', {
  eager: true,
  import: 'default',
});

function createWord(locale: Locale): Word {
  const areas = Object.entries(catalogues).filter(([path]) => path.includes(`/${locale}/`));
  const messages = Object.assign({}, ...areas.map(([, texts]) => texts));
  const intl = createIntl({ locale, messages });
  return (id, values) => intl.formatMessage({ id }, values, { ignoreTag: true });
}

const words = Object.fromEntries(LOCALES.map((locale) => [locale, createWord(locale)]));

/** Words errors, notifications and mail from the catalogues. */
export function wordsIn(locale: Locale): Word {
  return words[locale] as Word;
}

export function hasText(id: string): boolean {
  return Object.values(catalogues).some((texts) => id in texts);
}
