import { type Language, type Locale, languageOf } from '#domain/locales.ts';
import { DEFAULT_SITE_NAME, type PageId, type Site, type TextPage } from '#domain/market/site.ts';
import type { Db } from '#server/platform/database/store.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { readPart } from '../brand/site-parts.ts';
import { renderMarkdown } from './render-markdown.ts';
import { standardPage } from './standard-pages.ts';

export async function readPage(
  db: Db,
  site: Site,
  id: PageId,
): Promise<Record<Language, TextPage>> {
  const own = (await readPart(db, id)).value;
  const standard = standardPage(id, site);
  const render = (locale: Locale) => {
    const language = languageOf(locale);
    const name = site.name === DEFAULT_SITE_NAME ? wordsIn(locale)('ui.brand') : site.name;
    return renderMarkdown(id, own?.[language] || standard[language], name);
  };
  return { en: render('en-US'), fr: render('fr-FR'), ar: render('ar-MA') };
}
