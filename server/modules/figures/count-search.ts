import { scopeOf, withWiderScopes } from '#domain/figures/scope.ts';
import { resolvePlace } from '#domain/market/places.ts';
import { fold, foldedWords } from '#domain/text/fold.ts';
import { DAY_MS, SAME_SEARCH_MS } from '#domain/timing.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { AnsweredSearch } from '#server/modules/search/hooks.ts';
import type { Context } from '#server/platform/context.ts';
import { visitorAddress } from '#server/platform/http/visitor-address.ts';
import { tallyOf } from './tally.ts';

/** No longer than a synonym may be. */
const LONGEST_MISS = 60;
const CRAWLER = /bot\/|bot;|crawl|spider|^whatsapp|facebookexternalhit/i;
const PHONE_OR_EMAIL = /(\d[^\p{L}\d]*){7}|@/u;

export async function countSearch(context: Context, { request, query, results }: AnsweredSearch) {
  const { q = '', category = results.facets.mainCategory, seller } = query;
  const folded = foldedWords(q).join(' ');
  const browser = request.headers['user-agent'] ?? '';
  if (!folded || seller || CRAWLER.test(browser)) return;
  const tally = tallyOf(context);
  const search = `${visitorAddress(request)} ${browser} ${folded}`;
  if (!tally.isFirst(search, SAME_SEARCH_MS)) return;

  const market = await currentMarket(context.db);
  const city = query.city ? resolvePlace(market, query.city).city : results.place;
  for (const scope of withWiderScopes(scopeOf(market, { category, city }))) {
    tally.add(scope, 'searches');
    if (results.total === 0) tally.add(scope, 'empty_searches');
  }

  // No synonym helps a search that a filter has emptied, or a place or a price among its words.
  const isNarrowed =
    results.help?.drop.length || results.readings?.some(({ kind }) => kind !== 'spelling');
  const isMiss = results.total === 0 && !isNarrowed;
  const mayBeKept = q.length <= LONGEST_MISS && !PHONE_OR_EMAIL.test(fold(q));
  if (isMiss && mayBeKept && tally.isFirst(`missed ${search}`, DAY_MS)) {
    tally.addMiss(folded, { words: q.toLowerCase(), count: 1 });
  }
}
