import { OTHER_CATEGORY } from '#domain/market/categories.ts';
import {
  byId,
  type Category,
  type Entry,
  idsOf,
  type Market,
  type Place,
} from '#domain/market/market.ts';
import { inTreeOrder } from '../categories/edit-categories.ts';
import { withEntry } from '../staff-change.ts';
import type { Usage } from '../usage.ts';
import type { MarketSections } from './market-sections.ts';

/** Ids from earlier merges stay with their entries, even when the file does not list them. */
function withEarlierMerges<Item extends Entry>(
  given: Item[],
  before: Entry[],
  listed: Map<string, unknown>,
): Item[] {
  const earlier = new Map(before.map(({ id, formerIds }) => [id, formerIds]));
  return given.map((entry) => {
    const unlisted = idsOf(entry)
      .flatMap((id) => earlier.get(id) ?? [])
      .filter((id) => !listed.has(id));
    return { ...entry, formerIds: [...entry.formerIds, ...unlisted] };
  });
}

/** The entries that the file leaves out although ads name them. */
function missing<Item extends Entry>(
  before: Item[],
  listed: Map<string, unknown>,
  isUsed: (id: string) => unknown,
): Item[] {
  return before
    .filter((entry) => !listed.has(entry.id) && idsOf(entry).some(isUsed))
    .map((entry) => ({ ...entry, formerIds: entry.formerIds.filter((id) => !listed.has(id)) }));
}

function replaceCategories(market: Market, given: Category[], usage: Usage['categories']) {
  const listed = byId(given);
  const kinds = new Map(
    given.flatMap(({ attributes }) => attributes.map(({ id, kind }) => [id, kind])),
  );
  const isUsed = (id: string) => id === OTHER_CATEGORY || Object.hasOwn(usage, id);
  const kept = missing(market.categories, listed, isUsed).map((category) => {
    const parent = listed.get(category.parentId ?? '');
    return {
      ...category,
      parentId: parent?.parentId ?? parent?.id ?? null,
      retired: category.id !== OTHER_CATEGORY,
      attributes: category.attributes.filter(({ id, kind }) => (kinds.get(id) ?? kind) === kind),
    };
  });
  const categories = inTreeOrder([...withEarlierMerges(given, market.categories, listed), ...kept]);
  const known = byId(categories);
  const earlierIds = new Set([...market.droppedCategoryIds, ...market.categories.flatMap(idsOf)]);
  return {
    changes: { categories, droppedCategoryIds: [...earlierIds].filter((id) => !known.has(id)) },
    kept: kept.filter(({ retired }) => retired),
  };
}

function replacePlaces(market: Market, given: Place[], usage: Usage) {
  const districtsOf = (places: Place[]) => places.flatMap(({ districts }) => districts);
  const listed = byId<Entry>([...given, ...districtsOf(given)]);
  const isUsed = (id: string) =>
    Object.hasOwn(usage.places, id) || Object.hasOwn(usage.districts, id);
  const kept: Entry[] = missing(market.places, listed, isUsed);
  const earlierDistricts = districtsOf(market.places);
  let places = [
    ...withEarlierMerges(given, market.places, listed).map((place) => ({
      ...place,
      districts:
        place.districts.length > 0
          ? withEarlierMerges(place.districts, earlierDistricts, listed)
          : [],
    })),
    ...missing(market.places, listed, isUsed).map((place) => ({ ...place, districts: [] })),
  ];
  for (const before of market.places) {
    const districts = missing(before.districts, listed, isUsed);
    const place = districts.length > 0 && places.find((each) => idsOf(each).includes(before.id));
    if (!place) continue;
    places = withEntry(places, { ...place, districts: [...place.districts, ...districts] });
    kept.push(...districts);
  }
  return { changes: { places }, kept };
}

/**
 * The market that a file describes. What the file leaves out goes, unless ads name it: such a
 * category is retired, and such a place stays. `kept` lists those.
 */
export function replaceMarket(market: Market, sections: MarketSections, usage: Usage) {
  const { country = market.country, currency = market.currency } = sections;
  const categories =
    sections.categories && replaceCategories(market, sections.categories, usage.categories);
  const places = sections.places && replacePlaces(market, sections.places, usage);
  return {
    market: { ...market, country, currency, ...categories?.changes, ...places?.changes },
    kept: [...(categories?.kept ?? []), ...(places?.kept ?? [])],
  };
}
