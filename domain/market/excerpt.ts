import { categoryPath, DEAL, findCategory } from './categories.ts';
import type { Category, Market, Place } from './market.ts';
import { findDistrict, findPlace, LISTED_CITIES, resolvePlace } from './places.ts';

/** What a page is about. */
export interface PageSubject {
  /** The API's answers that the page shows. */
  answers?: unknown;
  /** The categories whose every attribute it shows, in filters or in an ad's details. */
  categories?: string[];
  /** The cities, by id or name, whose every district it offers. */
  cities?: string[];
  /** It offers a list of cities, and the choice of sale or rent. */
  hasFilters?: boolean;
}

/** Every text in some JSON, and apart from those the ones under the key 'category'. */
function textsIn(value: unknown) {
  const found = { all: new Set<string>(), categories: new Set<string>() };
  JSON.stringify(value, (key, each: unknown) => {
    if (typeof each === 'string') found.all.add(each);
    if (typeof each === 'string' && key === 'category') found.categories.add(each);
    return each;
  });
  return found;
}

/**
 * The part of the market that one page needs, so that its HTML stays small however many categories
 * and places the site has. The server renders from it too, so the browser's first render agrees.
 */
export function excerptOf(market: Market, subject: PageSubject = {}): Market {
  const texts = textsIn(subject.answers);
  const pathsOf = (ids: Iterable<string>) => [...ids].flatMap((id) => categoryPath(market, id));
  const childrenOf = (parents: (Category | undefined)[]) =>
    market.categories.filter(({ parentId }) => parents.some((each) => each?.id === parentId));
  const withRelatives = (ids: string[]) =>
    new Set([...pathsOf(ids), ...childrenOf(ids.map((id) => findCategory(market, id)))]);

  const detailed = withRelatives(subject.categories ?? []);
  const onCards = withRelatives([...texts.categories]);
  // A filter on an attribute is worded by a category that defines it.
  const filtered = [...texts.all].flatMap(
    (text) => /^attr\.(.+?)(?:\.min|\.max)?$/.exec(text)?.[1] ?? [],
  );
  if (subject.hasFilters) filtered.push(DEAL);
  const definers = filtered.flatMap(
    (id) =>
      market.categories.find(({ attributes }) => attributes.some((each) => each.id === id)) ?? [],
  );
  const named = new Set([
    ...definers,
    ...pathsOf(texts.all),
    ...childrenOf([...detailed]),
    ...detailed,
    ...onCards,
  ]);
  const categories = market.categories
    .filter((category) => category.parentId === null || named.has(category))
    .map((category) => ({
      ...category,
      searchWords: [],
      attributes: category.attributes.filter(
        ({ id, onCard }) =>
          detailed.has(category) ||
          (filtered.includes(id) && definers.includes(category)) ||
          (onCard && onCards.has(category)),
      ),
    }));

  const chosen = (subject.cities ?? []).map((city) => resolvePlace(market, city).city);
  // A filter or a reading of a query holds several ids in one text.
  const ids = new Set([...chosen, ...[...texts.all].flatMap((text) => text.split(','))]);
  const shown = new Set(
    [...ids].map((id) => findPlace(market, id) ?? findDistrict(market, id)?.place),
  );
  const trim = (place: Place): Place => ({
    ...place,
    aliases: chosen.includes(place.id) ? place.aliases : [],
    districts: place.districts.filter(({ id }) => chosen.includes(place.id) || ids.has(id)),
  });
  // One more than a list holds tells the page that there are others.
  const places = market.places
    .filter((place, at) => (subject.hasFilters && at <= LISTED_CITIES) || shown.has(place))
    .map(trim);

  return { ...market, categories, places, droppedCategoryIds: [], isExcerpt: true };
}

/** A device parses its kept page at every start. The standard categories take half of this. */
const LARGEST_SHELL_CATEGORIES = 100_000;

/** For the page that a device keeps: if that is small, enough for the sell form until the whole has come. */
export function shellExcerptOf(market: Market): Market {
  if (JSON.stringify(market.categories).length > LARGEST_SHELL_CATEGORIES) return excerptOf(market);
  return {
    ...excerptOf(market, { hasFilters: true }),
    categories: market.categories,
    servesForms: true,
  };
}
