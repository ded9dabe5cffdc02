import type { Locale } from '#domain/locales.ts';
import type { Market } from '#domain/market/market.ts';
import type { Site } from '#domain/market/site.ts';
import type { ServerAnswers } from '#src/data/server-data.ts';

/** What the server embeds in a page as JSON. The cached shell has no locale and no answers. */
export interface PageState {
  market: Market;
  site: Site;
  /** The page is the one that the device keeps, so its market may be old. */
  isShell?: boolean;
  locale?: Locale;
  answers?: ServerAnswers;
}
