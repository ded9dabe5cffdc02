import { offeredCategories } from '#domain/market/categories.ts';
import { type Market, perMarket } from '#domain/market/market.ts';
import { type Demand, demandOfAll, isFiller, type QueryContext } from './demands.ts';
import { any } from './expression.ts';
import { branchOf } from './lexicon-categories.ts';
import { type Phrase, readProse } from './read-text.ts';
import { conceptTerm, filterTerm } from './terms.ts';

// The words that a site's staff add: synonyms, and the search words of categories.

const LONGEST_ENTRY = 4;

const senseOf = (phrases: Phrase[]) =>
  phrases
    .filter((phrase) => !isFiller(phrase))
    .map(({ words, forms }) =>
      words.some((word) => word.guessed) || forms.length === 0
        ? words.map((word) => word.stem).join(' ')
        : conceptTerm(forms[0]?.concept.id ?? ''),
    )
    .join(' ');

/** The runs of phrases from the first on, longest first, each with what it means. */
function runsOf(phrases: Phrase[]): { run: Phrase[]; sense: string }[] {
  const runs = phrases.slice(0, LONGEST_ENTRY).map((_, last) => phrases.slice(0, last + 1));
  return runs
    .map((run) => ({ run, sense: senseOf(run) }))
    .filter(({ sense }) => sense)
    .reverse();
}

/** The lexicon knows what the standard categories hold, so only the names of added ones count. */
const categoriesBySense = perMarket((market) => {
  const bySense = new Map<string, string[]>();
  for (const { id, names, searchWords } of offeredCategories(market)) {
    const words = [...searchWords, ...(branchOf(id) ? [] : Object.values(names))];
    for (const sense of new Set(words.map((text) => senseOf(readProse(text))))) {
      bySense.set(sense, [...(bySense.get(sense) ?? []), id]);
    }
  }
  return bySense;
});

/** The categories that the first of these phrases name. */
export function categoriesAt(market: Market, phrases: Phrase[]): string[] {
  const bySense = categoriesBySense(market);
  if (bySense.size === 0) return [];
  return (
    runsOf(phrases)
      .map(({ sense }) => bySense.get(sense))
      .find(Boolean) ?? []
  );
}

/** What the first of these phrases ask for, when the staff gave them a meaning. */
export function siteWordAt(
  phrases: Phrase[],
  synonyms: Phrase[][][],
  context: QueryContext,
): { length: number; demand: Demand } | undefined {
  const { market } = context;
  for (const { run, sense } of runsOf(phrases)) {
    const alike = synonyms.filter((group) => group.some((text) => senseOf(text) === sense)).flat();
    const ids = categoriesBySense(market).get(sense) ?? [];
    if (alike.length + ids.length === 0) continue;
    const { typed } = demandOfAll(run, context);
    const loose = any([run, ...alike].map((text) => demandOfAll(text, context).loose));
    const categories = any(ids.map((id) => filterTerm('category', id)));
    return { length: run.length, demand: { typed, loose, categories } };
  }
  return undefined;
}
