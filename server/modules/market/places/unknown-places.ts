import type { Market } from '#domain/market/market.ts';
import {
  findDistrict,
  findPlace,
  OTHER_PLACE,
  placeKey,
  resolveStored,
} from '#domain/market/places.ts';
import { completeNames } from '#domain/market/schemas.ts';
import type { Db } from '#server/platform/database/store.ts';
import { currentMarket } from '../market-store.ts';
import { type Edited, found } from '../staff-change.ts';
import { addDistrict, addPlace, editDistrict, editPlace } from './edit-places.ts';

const SPELLINGS_READ = 2000;
const NAMES_SHOWN = 100;

export interface UnknownPlace {
  name: string;
  /** The city in which it was typed as a district, or 'other' when it was typed as a city. */
  city: string;
  count: number;
}

/** The names that sellers typed and the market lacks, most frequent first, each in its usual spelling. */
export async function unknownPlaces(db: Db): Promise<UnknownPlace[]> {
  const market = await currentMarket(db);
  const spellings = await db
    .selectFrom('listings')
    .select(({ fn }) => ['city', 'locality', fn.countAll<number>().as('ads')])
    .where('locality', 'is not', null)
    .where('status', '!=', 'deleted')
    .groupBy(['city', 'locality'])
    .orderBy('ads', 'desc')
    .orderBy('locality')
    .limit(SPELLINGS_READ)
    .execute();
  const byKey = new Map<string, UnknownPlace>();
  for (const { ads, ...stored } of spellings) {
    // An adopted name leaves the list at once, while its ads are still being moved.
    const { city, locality: name } = resolveStored(market, stored);
    if (!name || !placeKey(name)) continue;
    const key = `${city} ${placeKey(name)}`;
    const known = byKey.get(key) ?? { name, city, count: 0 };
    byKey.set(key, { ...known, count: known.count + Number(ads) });
  }
  return [...byKey.values()].sort((a, b) => b.count - a.count).slice(0, NAMES_SHOWN);
}

/** Makes a typed name a city, a district of `city`, or another name for the place `aliasOf`. */
export function adoptPlace(
  market: Market,
  { name, city, aliasOf }: { name: string; city: string; aliasOf?: string },
): Edited {
  if (aliasOf === undefined) {
    const names = completeNames({ fr: name });
    return city === OTHER_PLACE
      ? addPlace(market, { names })
      : addDistrict(market, city, { names });
  }
  const place = findPlace(market, aliasOf);
  const { id, aliases } = place ?? found(findDistrict(market, aliasOf)).district;
  const edit = { aliases: [...new Set([...aliases, name])] };
  return { ...(place ? editPlace : editDistrict)(market, id, edit), note: name };
}
