import { checkAttributes } from '../market/attributes.ts';
import { findCategory } from '../market/categories.ts';
import type { Market } from '../market/market.ts';
import { findDistrict, resolvePlace, typedPlace } from '../market/places.ts';
import type { ListingFields } from './listing-input.ts';
import { mergeEdit } from './merge-edit.ts';

/** With the ids that the market uses now, so that a merge since the edit began is no conflict. */
function withCurrentIds<Fields extends Partial<ListingFields>>(
  market: Market,
  fields: Fields,
): Fields {
  const { category, city, district } = fields;
  const place = city ? typedPlace(resolvePlace(market, city)) : undefined;
  return {
    ...fields,
    ...(category && { category: findCategory(market, category)?.id ?? category }),
    ...(place && { city: place.city }),
    ...(place?.district && { district: place.district }),
    ...(district && { district: findDistrict(market, district)?.district.id ?? district }),
  };
}

/** As `mergeEdit`, for a market that may have changed since the ad or its edit was written. */
export function mergeInMarket(
  market: Market,
  stored: ListingFields,
  edit: Partial<ListingFields>,
  base: Partial<ListingFields> = {},
) {
  const current = withCurrentIds(market, stored);
  const changes = withCurrentIds(market, edit);
  const { merged, conflicts } = mergeEdit(current, changes, withCurrentIds(market, base));
  // A district does not follow its ad to another city.
  if (merged.city !== current.city && changes.district === undefined) merged.district = null;
  // A value that the market no longer allows must not stand in the way of an edit to the rest.
  const { problems } = checkAttributes(market, merged.category, merged.attributes);
  const isOutdated = ([id, value]: [string, unknown]) =>
    value === current.attributes[id] && problems.some((problem) => problem.id === id);
  const attributes = Object.entries(merged.attributes).filter((entry) => !isOutdated(entry));
  return { merged: { ...merged, attributes: Object.fromEntries(attributes) }, conflicts };
}
