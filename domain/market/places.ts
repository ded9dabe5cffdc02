import { LOCALITY_MAX_LENGTH } from '../limits.ts';
import type { Language } from '../locales.ts';
import { foldedWords } from '../text/fold.ts';
import { nameKey } from '../text/names.ts';
import { byId, type District, idsOf, type Market, type Place, perMarket } from './market.ts';

/** The city of an ad whose place we do not know. It is not among the market's places. */
export const OTHER_PLACE = 'other';

/** How many of the first places count as large cities, whose names search finds despite a typo. */
export const LARGE_CITIES = 40;
/** How many of the first places a list offers before anything is typed. */
export const LISTED_CITIES = 200;

/** Where an ad is. `locality` keeps a typed name that is not known, of a city or of a district. */
export interface Whereabouts {
  city: string;
  district: string | null;
  locality: string | null;
}

/** Ads that an earlier version left on a device have no district. */
type StoredPlace = Pick<Whereabouts, 'city'> & Partial<Whereabouts>;

/** A city, or one of its districts. */
export interface Spot {
  place: Place;
  district?: District;
}

/** People write 'El Jem', 'Al Jem' and 'Jem', and the same in Arabic. */
export function placeKey(name: string): string {
  return foldedWords(name)
    .join(' ')
    .replace(/^(?:el |al |ال)/, '')
    .replaceAll(' ', '');
}

/** Before a district, 'Hay', 'Quartier' and a French article come and go too. */
export function districtKey(name: string): string {
  const words = foldedWords(name).join(' ');
  return placeKey(words.replace(/^(?:quartier (?:des? |du )?)?(?:hay |حي |les? |la |l )?/, ''));
}

function keysOf(entry: Place | District, looseKey: (name: string) => string): string[] {
  const names = [...Object.values(entry.names), ...entry.aliases];
  return [...new Set(names.flatMap((name) => [nameKey(name), looseKey(name)]))].filter(Boolean);
}

function spotsByKey(spots: Spot[]): Map<string, Spot[]> {
  const byKey = new Map<string, Spot[]>();
  for (const spot of spots) {
    const keys = spot.district ? keysOf(spot.district, districtKey) : keysOf(spot.place, placeKey);
    for (const key of keys) byKey.set(key, [...(byKey.get(key) ?? []), spot]);
  }
  return byKey;
}

const districtSpots = ({ places }: Market) =>
  places.flatMap((place) => place.districts.map((district) => ({ place, district })));

// Each is built on first use: most page loads never look a name up.
const placesById = perMarket(({ places }) => byId(places));
const placesByKey = perMarket(({ places }) => spotsByKey(places.map((place) => ({ place }))));
const districtsByKey = perMarket((market) => spotsByKey(districtSpots(market)));
const districtsById = perMarket(
  (market) =>
    new Map(districtSpots(market).flatMap((spot) => idsOf(spot.district).map((id) => [id, spot]))),
);

/** The id of a merged place finds the one that took it in. */
export function findPlace(market: Market, id: string): Place | undefined {
  return placesById(market).get(id);
}

export function findDistrict(market: Market, id: string): Required<Spot> | undefined {
  return districtsById(market).get(id);
}

/** The cities that an id or a whole name may mean. */
export function placesNamed(market: Market, name: string): Place[] {
  const place = findPlace(market, name.trim());
  if (place) return [place];
  return (
    placesByKey(market)
      .get(placeKey(name))
      ?.map(({ place }) => place) ?? []
  );
}

/** The districts that an id or a whole name may mean, in one city or in any. */
export function districtsNamed(market: Market, name: string, cityId?: string): Required<Spot>[] {
  const known = findDistrict(market, name.trim());
  const candidates = known
    ? [[known]]
    : [nameKey(name), districtKey(name)].map((key) => districtsByKey(market).get(key) ?? []);
  const spots = [...new Set(candidates.flat())].filter(
    ({ place }) => !cityId || place.id === cityId,
  ) as Required<Spot>[];
  // 'Hay Riad' and 'Riad' may be two districts of one city. The name as it was written decides.
  const isExact = ({ district }: Required<Spot>) =>
    keysOf(district, nameKey).includes(nameKey(name));
  return spots.filter(
    (spot) => isExact(spot) || !spots.some((each) => each.place === spot.place && isExact(each)),
  );
}

const onlyOne = <Item>(items: Item[]) => (items.length === 1 ? items[0] : undefined);

/** 'District, City' or 'City - District': the city, and the rest of the text. */
function splitCity(market: Market, typed: string): [Place, string] | undefined {
  const parts = typed.split(/[,،/]| [-–] /).map((part) => part.trim());
  if (parts.length < 2) return undefined;
  for (const at of [parts.length - 1, 0]) {
    const place = onlyOne(placesNamed(market, parts[at] ?? ''));
    if (place) return [place, parts.filter((_, other) => other !== at).join(', ')];
  }
  return undefined;
}

function kept(typed: string): string | null {
  return typed.slice(0, LOCALITY_MAX_LENGTH).trim() || null;
}

function within(market: Market, place: Place, typedDistrict: string): Whereabouts {
  if (!typedDistrict) return { city: place.id, district: null, locality: null };
  // 'Old name (New name)' is known by either, and 'Name 2' is a part of 'Name'.
  const names = [typedDistrict, ...typedDistrict.split(/[()]/), typedDistrict.replace(/ \d+$/, '')];
  const spot = names.map((name) => onlyOne(districtsNamed(market, name, place.id))).find(Boolean);
  if (spot) return { city: place.id, district: spot.district.id, locality: null };
  // The id of a district of another city is left over from an earlier choice.
  const isNoName =
    findDistrict(market, typedDistrict) || placesNamed(market, typedDistrict).includes(place);
  return { city: place.id, district: null, locality: isNoName ? null : kept(typedDistrict) };
}

/**
 * What a city and a district mean, each given as an id or a whole name. A district alone is enough
 * when only one city has it. A name that is unknown, or that two cities share, is kept as typed.
 */
export function resolvePlace(
  market: Market,
  typedCity: string,
  typedDistrict?: string | null,
): Whereabouts {
  const [city, district] = [typedCity.trim(), typedDistrict?.trim() ?? ''];
  if (city === OTHER_PLACE || city === '') {
    return district
      ? resolvePlace(market, district)
      : { city: OTHER_PLACE, district: null, locality: null };
  }
  const places = placesNamed(market, city);
  const place = onlyOne(places);
  if (place) return within(market, place, district);

  const spot = places.length === 0 && onlyOne(districtsNamed(market, city));
  if (spot) return within(market, spot.place, district || spot.district.id);
  const [named, rest = ''] = splitCity(market, city) ?? [];
  if (named) return within(market, named, district || rest);
  const isTyped = district && !findDistrict(market, district);
  return {
    city: OTHER_PLACE,
    district: null,
    locality: kept(isTyped ? `${city}, ${district}` : city),
  };
}

/** An ad's place as a form holds it: ids where they are known, and else the typed name. */
export function typedPlace({ city, district, locality }: StoredPlace) {
  if (city === OTHER_PLACE) return { city: locality ?? city, district: null };
  return { city, district: district ?? locality ?? null };
}

/** Where a stored ad belongs now, after merges and newly known names. */
export function resolveStored(market: Market, ad: StoredPlace): Whereabouts {
  const { city, district } = typedPlace(ad);
  return resolvePlace(market, city, district);
}

function searchKeys(byKey: Map<string, Spot[]>, wanted: string): Spot[][] {
  const holding = [...byKey].filter(([key]) => key.includes(wanted));
  const tiers = [
    holding.filter(([key]) => key === wanted),
    holding.filter(([key]) => key.startsWith(wanted)),
    holding,
  ];
  return tiers.map((tier) => tier.flatMap(([, spots]) => spots));
}

/** Places whose name is, starts with, or holds the query, in that order. */
export function searchPlaces(market: Market, query: string): Place[] {
  const wanted = nameKey(query);
  if (!wanted) return market.places;
  return [...new Set(searchKeys(placesByKey(market), wanted).flat())].map(({ place }) => place);
}

/** As `searchPlaces`, with districts after the cities that match as well as they do. */
export function searchSpots(market: Market, query: string): Spot[] {
  const wanted = nameKey(query);
  if (!wanted) return market.places.map((place) => ({ place }));
  const districts = searchKeys(districtsByKey(market), wanted);
  const tiers = searchKeys(placesByKey(market), wanted);
  return [...new Set(tiers.flatMap((places, at) => [...places, ...(districts[at] ?? [])]))];
}

/** 'City, District' in the reader's language, with the typed name for what is not known. */
export function placeName(market: Market, ad: StoredPlace, language: Language): string {
  const city = ad.city !== OTHER_PLACE && (findPlace(market, ad.city)?.names[language] ?? ad.city);
  const part =
    findDistrict(market, ad.district ?? '')?.district.names[language] ?? ad.district ?? ad.locality;
  const comma = language === 'ar' ? '، ' : ', ';
  return [city, part].filter(Boolean).join(comma) || market.country.names[language];
}

/** A stored city as a form shows it: a known town's name, what was typed, or nothing. */
export function cityText(market: Market, city: string, language: Language): string {
  if (city === OTHER_PLACE) return '';
  const name = findPlace(market, city)?.names[language];
  // Only its id tells a town from its namesake.
  return name && onlyOne(placesNamed(market, name)) ? name : city;
}

/** The same for a district. */
export function districtText(market: Market, district: string, language: Language): string {
  const spot = findDistrict(market, district);
  const name = spot?.district.names[language];
  return name && onlyOne(districtsNamed(market, name, spot.place.id)) ? name : district;
}

/** The ids of the districts that a search asks for. A name that is not known stays as typed. */
export function districtsAsked(
  market: Market,
  query: { city?: string; district?: string },
): string[] {
  const city = findPlace(market, resolvePlace(market, query.city ?? '').city)?.id;
  const ids = (query.district?.split(',') ?? []).flatMap((name) => {
    // A search around a city also reaches its neighbours' districts.
    const spots = districtsNamed(market, name, findDistrict(market, name) ? undefined : city);
    return spots.length > 0 ? spots.map(({ district }) => district.id) : name.trim() || [];
  });
  return [...new Set(ids)];
}
