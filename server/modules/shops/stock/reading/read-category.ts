import {
  attributesOf,
  categoryPath,
  DEAL,
  findCategory,
  offeredCategories,
} from '#domain/market/categories.ts';
import { type Market, perMarket } from '#domain/market/market.ts';
import { suggestCategory } from '#domain/search/suggest-category.ts';
import { fold, foldedWords } from '#domain/text/fold.ts';
import { nameKey } from '#domain/text/names.ts';

const DEALS = {
  sale: /\ba vendre\b|\bfor sale\b|للبيع|, ?vente$|^vente\b/,
  rent: /\ba louer\b|\bfor rent\b|للكراء|للايجار|, ?location$|^location\b(?! de vacances)/,
};

/** Labels that say nothing of what is sold. */
const VAGUE =
  /^(?:|divers(?:es)?|autres?|others?|misc(?:ellaneous)?|various|general|non (?:classee?s?|definie?)|sans categorie|uncategori[sz]ed|default|simple|variable|articles?|produits?|products?|stock|promos?|promotions?|soldes|nouveautes?|neuf|occasion|n a|اخري|متنوع|متنوعات|منوعات|غير مصنف)$/;
const JOINERS = new Set(['et', 'and', 'de', 'd', 'des', 'pour', 'for', 'a']);

/** What a shop's label says of a category. */
export interface LabelReading {
  category?: string;
  /** False of a label such as 'Maison', which is a house or what goes in one: the title may overrule it. */
  isSure: boolean;
  deal?: string;
}

const singularWords = (name: string) =>
  foldedWords(name)
    .filter((word) => !JOINERS.has(word))
    .map((word) => word.replace(/(?<=.{3})[sx]$/, ''));

/** A name comes after the search words, and so wins over another category's word. */
const idsByName = perMarket((market) => {
  const categories = offeredCategories(market);
  return new Map([
    ...categories.flatMap(({ id, searchWords }) =>
      searchWords.map((word) => [nameKey(word), id] as const),
    ),
    ...categories.flatMap(({ id, names }) =>
      [id, ...Object.values(names)].map((name) => [nameKey(name), id] as const),
    ),
  ]);
});

const namesLongestFirst = perMarket((market) =>
  offeredCategories(market)
    .flatMap(({ id, names }) =>
      Object.values(names).map((name) => ({ id, words: singularWords(name) })),
    )
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length),
);

/** The category whose name the label is, starts with ('Voitures d’occasion') or shortens ('Engins BTP'). */
function categoryNamed(market: Market, label: string, deal?: string): string | undefined {
  const exact = idsByName(market).get(nameKey(label));
  if (exact) return exact;
  const typed = singularWords(label);
  const names = namesLongestFirst(market);
  const shortened = names.filter(
    ({ id, words }) =>
      typed.every((word) => words.includes(word)) &&
      // One word is enough beside 'for sale' or 'to let', which few categories offer.
      (typed.length > 1 || (deal && attributesOf(market, id).some((each) => each.id === DEAL))),
  );
  if (new Set(shortened.map(({ id }) => id)).size === 1) return shortened[0]?.id;
  const begun = names.find(({ words }) => words.every((word, at) => typed[at] === word));
  // After the name of a whole branch, the rest of the label may say more.
  const isVaguer = begun && begun.words.length < typed.length && isBranch(market, begun.id);
  return isVaguer ? undefined : begun?.id;
}

const isBranch = (market: Market, id: string) => findCategory(market, id)?.parentId === null;

/** Reads a label such as 'Appartements, à vendre' or 'Véhicules > Motos'. */
export function readLabel(market: Market, label: string): LabelReading {
  const known = findCategory(market, label);
  if (known) return { category: known.id, isSure: true };
  const folded = fold(label);
  const [deal, wording = ''] =
    Object.entries(DEALS).find(([, pattern]) => pattern.test(folded)) ?? [];
  const steps = folded
    .replace(wording, '')
    .split('>')
    .filter((step) => !VAGUE.test(foldedWords(step).join(' ')))
    .reverse();
  const named = steps[0] && categoryNamed(market, steps[0], deal);
  if (named) return { category: named, isSure: true, deal };
  const category = steps
    .map((step) => categoryNamed(market, step, deal) ?? suggestCategory(market, step))
    .find(Boolean);
  return { category, isSure: false, deal };
}

/**
 * Settles between two doubtful signs, such as a label and a title. Within a branch the first wins,
 * unless it says less. Otherwise it needs a better `fit`: a place for more of the row's details.
 */
export function likelierCategory(
  market: Market,
  first: string,
  second: string,
  fit: (category: string) => number,
): string {
  const branchOf = (id: string) => categoryPath(market, id)[0];
  if (branchOf(first) === branchOf(second)) return isBranch(market, first) ? second : first;
  return fit(first) > fit(second) ? first : second;
}
