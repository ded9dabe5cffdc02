import type { Locale } from '#domain/locales.ts';
import type { ServerAnswers } from '#src/features/pages/server-data.ts';

export const ROOT_ID = 'root';
export const PAGE_STATE_ID = 'page-state';
/** Gives a page one address per language, for search engines and for browsers without JavaScript. */
export const LANGUAGE_PARAMETER = 'lang';

/** What the server embeds in a page as JSON. The cached shell has only the site's name. */
export interface PageState {
  siteName?: string;
  locale?: Locale;
  answers?: ServerAnswers;
}
