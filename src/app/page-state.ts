import type { Locale } from '#domain/locales.ts';
import type { ServerAnswers } from '#src/data/server-data.ts';

/** What the server embeds in a page as JSON. The cached shell has only the site's name. */
export interface PageState {
  siteName?: string;
  locale?: Locale;
  answers?: ServerAnswers;
}
