import { categoryPath, findCategory } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { lexiconVotes, WEIGHTS } from './category/lexicon-votes.ts';
import type { Vote } from './category/signs.ts';
import { type Filings, learntVotes, staffVotes } from './category/site-votes.ts';
import { titleMentions } from './mentions.ts';
import { readTitle } from './read-text.ts';

/** The best branch needs this much, and this many times the weight of the next. */
const LEAST_WEIGHT = 1.4;
const LEAST_LEAD = 1.3;

function heaviest(votes: Vote[]): Vote[] {
  const sums = new Map<string, number>();
  for (const [category, weight] of votes) sums.set(category, (sums.get(category) ?? 0) + weight);
  return [...sums].sort((a, b) => b[1] - a[1]);
}

/** A merged category passes its votes on, and a retired one to its parent. */
function offered(market: Market, votes: Vote[]): Vote[] {
  return votes.flatMap(([id, weight]): Vote[] => {
    const path = categoryPath(market, id);
    const category = path[0]?.retired ? undefined : path.findLast(({ retired }) => !retired);
    return category ? [[category.id, weight]] : [];
  });
}

/** The category of what a title is about, in any of the languages; nothing when we cannot tell. */
export function suggestCategory(
  market: Market,
  title: string,
  filings: Filings = new Map(),
): string | undefined {
  const mentions = titleMentions(readTitle(title));
  const siteVotes = offered(market, [
    ...staffVotes(market, mentions),
    ...learntVotes(mentions, filings),
  ]);
  const votes = [...siteVotes, ...offered(market, lexiconVotes(title, mentions))];
  const topOf = (id: string) => findCategory(market, id)?.parentId ?? id;
  const [best, next] = heaviest(votes.map(([category, weight]) => [topOf(category), weight]));
  if (!best || best[1] < LEAST_WEIGHT || (next && best[1] < next[1] * LEAST_LEAD)) return undefined;

  // Within the branch, the thing sold counts for more than all the figures that describe it.
  const things = mentions.flatMap(({ isSubject, concepts: [own] }): Vote[] =>
    isSubject && own?.kind === 'thing' ? [[own.category ?? '', WEIGHTS.lead]] : [],
  );
  const isBelow = ([category]: Vote) => category !== best[0] && topOf(category) === best[0];
  const [thing] = offered(market, things).filter(isBelow);
  const [below] = heaviest((thing ? [thing, ...siteVotes] : votes).filter(isBelow));
  return below?.[0] ?? best[0];
}
