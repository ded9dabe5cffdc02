import type { Names } from '#domain/locales.ts';
import { type District, idsOf, type Market, type Place } from '#domain/market/market.ts';
import { freeId, slugOf } from '#domain/market/new-id.ts';
import {
  districtsNamed,
  findDistrict,
  findPlace,
  OTHER_PLACE,
  placesNamed,
} from '#domain/market/places.ts';
import { MAX_DISTRICTS_PER_PLACE, MAX_PLACES, MAX_WORDS } from '#domain/market/schemas.ts';
import { nameKey } from '#domain/text/names.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { type Edited, found, labelOf, refuseBeyond, withEntry } from '../staff-change.ts';

export type DistrictEdit = Partial<Pick<District, 'names' | 'aliases'>>;
export type PlaceEdit = DistrictEdit &
  Partial<Pick<Place, 'latitude' | 'longitude'>> & { position?: number };

export function everyName({ names, aliases }: Pick<District, 'names' | 'aliases'>): string[] {
  return [...Object.values(names), ...aliases];
}

/** With those of `names` that it does not answer to yet, as aliases. */
export function withAliases<Item extends District>(entry: Item, names: string[]): Item {
  const keys = new Set(everyName(entry).map(nameKey));
  const added = names.filter((name) => keys.size < keys.add(nameKey(name)).size);
  return { ...entry, aliases: [...entry.aliases, ...added].slice(0, MAX_WORDS) };
}

/** A former name stays as an alias, since sellers' files and unsent ads still use it. */
function renamed<Item extends District>(
  before: Item,
  edit: DistrictEdit,
  named: (name: string) => District[],
): Item {
  const after = withAliases({ ...before, ...edit }, Object.values(before.names));
  const had = new Set(named(before.id).length > 0 ? everyName(before) : []);
  const twin = everyName(after)
    .filter((name) => !had.has(name))
    .flatMap(named)
    .find(({ id }) => id !== before.id);
  if (twin) throw new Refusal(409, 'name_taken', { values: { name: labelOf(twin) } });
  return after;
}

function noteOfRename(before: District, after: District): string | undefined {
  return labelOf(before) === labelOf(after) ? undefined : labelOf(before);
}

export function newPlace(names: Names, isTaken: (id: string) => unknown): Place {
  const id = freeId(slugOf(names) || 'place', (id) => id === OTHER_PLACE || isTaken(id));
  return { id, names, latitude: null, longitude: null, aliases: [], formerIds: [], districts: [] };
}

export function newDistrict(
  place: Place,
  names: Names,
  isTaken: (id: string) => unknown,
): District {
  const wanted = `${place.id.slice(0, 30)}-${slugOf(names).slice(0, 40) || 'district'}`
    .replace(/-+/g, '-')
    .replace(/-$/, '');
  return { id: freeId(wanted, isTaken), names, aliases: [], formerIds: [] };
}

/** Cities and districts share their ids, so that an id alone says which is meant. */
const isTakenIn = (market: Market) => (id: string) =>
  findPlace(market, id) ?? findDistrict(market, id);

function withPlace(market: Market, place: Place): Market {
  return { ...market, places: withEntry(market.places, place) };
}

function editedPlace(market: Market, before: Place, { position, ...edit }: PlaceEdit): Edited {
  const place = renamed(before, edit, (name) => placesNamed(market, name));
  const others = market.places.filter(({ id }) => id !== place.id);
  const places =
    position === undefined ? withEntry(market.places, place) : others.toSpliced(position, 0, place);
  refuseBeyond(MAX_PLACES, places);
  return { market: { ...market, places }, subject: place, note: noteOfRename(before, place) };
}

/** By its current id alone: an edit meant for a place that has been merged must not reach another. */
const placeWithId = (market: Market, id: string) =>
  found(market.places.find((place) => place.id === id));

function districtWithId(market: Market, id: string) {
  const spot = findDistrict(market, id);
  return found(spot?.district.id === id ? spot : undefined);
}

export function addPlace(market: Market, edit: PlaceEdit & { names: Names }): Edited {
  return editedPlace(market, newPlace(edit.names, isTakenIn(market)), edit);
}

export function editPlace(market: Market, id: string, edit: PlaceEdit): Edited {
  return editedPlace(market, placeWithId(market, id), edit);
}

function editedDistrict(
  market: Market,
  place: Place,
  before: District,
  edit: DistrictEdit,
): Edited {
  const district = renamed(before, edit, (name) =>
    districtsNamed(market, name, place.id)
      .map((spot) => spot.district)
      .filter((each) => each.id === name || everyName(each).map(nameKey).includes(nameKey(name))),
  );
  const districts = withEntry(place.districts, district);
  refuseBeyond(MAX_DISTRICTS_PER_PLACE, districts);
  return {
    market: withPlace(market, { ...place, districts }),
    subject: district,
    note: noteOfRename(before, district),
  };
}

export function addDistrict(
  market: Market,
  placeId: string,
  edit: DistrictEdit & { names: Names },
): Edited {
  const place = found(findPlace(market, placeId));
  return editedDistrict(market, place, newDistrict(place, edit.names, isTakenIn(market)), edit);
}

export function editDistrict(market: Market, id: string, edit: DistrictEdit): Edited {
  const { place, district } = districtWithId(market, id);
  return editedDistrict(market, place, district, edit);
}

function absorbed<Item extends District>(target: Item, source: District): Item {
  return {
    ...withAliases(target, everyName(source)),
    formerIds: [...target.formerIds, ...idsOf(source)],
  };
}

/** The target takes the source's id, names and districts. Districts of one name become one. */
export function mergePlace(market: Market, id: string, into: string): Edited {
  const source = placeWithId(market, id);
  const target = findPlace(market, into);
  if (!target) throw invalidInput({ into: { code: 'unknown_place' } });
  if (target === source) throw invalidInput({ into: { code: 'merge_into_itself' } });
  const districts = source.districts.reduce((all, district) => {
    const twin = all.find(({ names }) => nameKey(names.fr) === nameKey(district.names.fr));
    return withEntry(all, twin ? absorbed(twin, district) : district);
  }, target.districts);
  refuseBeyond(MAX_DISTRICTS_PER_PLACE, districts);
  const places = withEntry(market.places, { ...absorbed(target, source), districts });
  return {
    market: { ...market, places: places.filter((place) => place !== source) },
    subject: source,
    note: labelOf(target),
  };
}

export function mergeDistrict(market: Market, id: string, into: string): Edited {
  const { place, district: source } = districtWithId(market, id);
  const target = findDistrict(market, into);
  if (target?.place !== place) throw invalidInput({ into: { code: 'unknown_district' } });
  if (target.district === source) throw invalidInput({ into: { code: 'merge_into_itself' } });
  const districts = withEntry(place.districts, absorbed(target.district, source)).filter(
    (each) => each !== source,
  );
  return {
    market: withPlace(market, { ...place, districts }),
    subject: source,
    note: labelOf(target.district),
  };
}
