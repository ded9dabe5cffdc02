import { findCategory, OTHER_CATEGORY, offeredCategories } from '#domain/market/categories.ts';
import { type Market, perMarket } from '#domain/market/market.ts';
import { suggestCategory } from '#domain/search/suggest-category.ts';
import { fold } from '#domain/text/fold.ts';
import { nameKey } from '#domain/text/names.ts';

const DEALS = {
  sale: /\ba vendre\b|\bfor sale\b|للبيع/,
  rent: /\ba louer\b|\bfor rent\b|للكراء|للايجار/,
};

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

/** Reads a label such as 'Appartements, à vendre' or 'Véhicules > Motos', and else the title. */
export function readCategory(
  market: Market,
  label: string,
  title: string,
): { category: string; deal?: string } {
  const known = findCategory(market, label);
  if (known) return { category: known.id };
  const folded = fold(label);
  const [deal, wording = ''] =
    Object.entries(DEALS).find(([, pattern]) => pattern.test(folded)) ?? [];
  const name = folded.replace(wording, '').split('>').at(-1) ?? '';
  const category =
    idsByName(market).get(nameKey(name)) ??
    suggestCategory(market, name) ??
    suggestCategory(market, title) ??
    OTHER_CATEGORY;
  return { category, deal };
}
