import { z } from 'zod';
import type { Names } from '#domain/locales.ts';
import { distanceKm } from '#domain/market/distance.ts';
import { type District, idsOf, type Market, type Place } from '#domain/market/market.ts';
import { placeKey } from '#domain/market/places.ts';
import {
  completeNames,
  MAX_DISTRICTS_PER_PLACE,
  MAX_PLACES,
  namesSchema,
  wordsSchema,
} from '#domain/market/schemas.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { nameKey } from '#domain/text/names.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { openTable } from '#server/platform/tables/open-table.ts';
import { refuseBeyond, withEntry } from '../staff-change.ts';
import { everyName, newDistrict, newPlace, withAliases } from './edit-places.ts';

const MAX_ROWS = 50_000;
/** Two towns of one name that lie further apart than this are two towns. */
const SAME_TOWN_KM = 30;
const TOTALS = new Set(['total', 'totaux', 'grandtotal', 'totalgeneral', 'المجموع']);

/** The words of a header. 'Nom du quartier' holds two, so the first field that matches wins. */
const FIELD_WORDS = {
  latitude: /\b(?:lat|latitude)\b|خط العرض/,
  longitude: /\b(?:lon|lng|long|longitude)\b|خط الطول/,
  aliases: /\b(?:alias|aliases|other names|autres noms)\b|اسماء اخري/,
  district: /^(?:nom (?:du |de )?)?(?:district|quartier|secteur|neighbou?rhood|الحي|حي)(?: name)?$/,
  city: /^(?:nom (?:de la |de )?)?(?:name|nom|city|ville|town|place|commune|الاسم|اسم|المدينه|مدينه)(?: name)?$|^$/,
};
const LANGUAGE_WORDS = {
  en: /^(?:en|english|anglais)$/,
  fr: /^(?:fr|french|francais)$/,
  ar: /^(?:ar|arabic|arabe|بالعربيه|العربيه)$/,
};

const firstMatch = (patterns: Record<string, RegExp>, text: string) =>
  Object.entries(patterns).find(([, pattern]) => pattern.test(text))?.[0];

/** Such as 'city', 'district ar' or 'latitude'. */
function fieldOf(header: string): string | null {
  const words = foldedWords(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  if (words.length === 0) return null;
  const language = firstMatch(LANGUAGE_WORDS, words.at(-1) ?? '');
  const field = firstMatch(FIELD_WORDS, (language ? words.slice(0, -1) : words).join(' '));
  return field ? [field, language].join(' ').trim() : null;
}

const coordinate = (limit: number) =>
  z
    .string()
    .transform((cell) => (cell ? Number(cell.replace(',', '.').replace('−', '-')) : null))
    .pipe(z.number().min(-limit).max(limit).nullable());

const rowSchema = z.object({
  city: namesSchema,
  district: namesSchema.optional(),
  aliases: wordsSchema,
  latitude: coordinate(90),
  longitude: coordinate(180),
});
type PlaceRow = z.infer<typeof rowSchema>;

function readRow(cell: (field: string) => string, number: number): PlaceRow {
  const namesIn = (field: string): Partial<Names> | undefined => {
    const [plain, en, fr, ar] = ['', ' en', ' fr', ' ar'].map((language) => cell(field + language));
    return plain || en || fr || ar
      ? completeNames({ en: en || plain, fr: fr || plain, ar: ar || plain })
      : undefined;
  };
  const { data, error } = rowSchema.safeParse({
    city: namesIn('city'),
    district: namesIn('district'),
    aliases: cell('aliases')
      .split(/[,;|،]/)
      .filter((alias) => alias.trim()),
    latitude: cell('latitude'),
    longitude: cell('longitude'),
  });
  if (data) return data;
  throw new Refusal(400, 'places_bad_row', {
    values: { row: number, field: String(error.issues[0]?.path[0]) },
  });
}

/** The whole file, or a refusal that names its first bad row. */
export async function readPlacesFile(path: string): Promise<PlaceRow[]> {
  const file = await openTable(
    path,
    { fieldsOf: (headers) => headers.map(fieldOf), mainField: 'city' },
    { maxRows: MAX_ROWS, firstRowIsData: false },
  );
  const fields = file.headers.map(fieldOf);
  if (!fields.some((field) => field?.startsWith('city'))) {
    throw new Refusal(400, 'places_no_names', {
      values: { columns: file.headers.join(', ').slice(0, 300) },
    });
  }
  const rows: PlaceRow[] = [];
  for await (const { number, cells } of file.rows()) {
    const texts = cells.map((cell) => cell.replace(/\s+/g, ' ').trim());
    if (!texts.some(Boolean) || file.headers.every((header, at) => header === texts[at])) continue;
    if (texts.some((text) => TOTALS.has(nameKey(text)))) continue;
    if (texts.slice(fields.length).some(Boolean)) {
      throw new Refusal(400, 'places_bad_row', { values: { row: number, field: 'cells' } });
    }
    rows.push(readRow((field) => texts[fields.indexOf(field)] ?? '', number));
  }
  if (rows.length === 0) throw new Refusal(400, 'csv_empty');
  return rows;
}

function areApart(place: Place, { latitude, longitude }: PlaceRow): boolean {
  if (
    latitude === null ||
    longitude === null ||
    place.latitude === null ||
    place.longitude === null
  )
    return false;
  return (
    distanceKm({ latitude, longitude }, { latitude: place.latitude, longitude: place.longitude }) >
    SAME_TOWN_KM
  );
}

/** Keeps its names, but for one that only repeated another language's. The rest become aliases. */
function enriched<Item extends District>(entry: Item, names: Names, aliases: string[]): Item {
  const ar = entry.names.ar === entry.names.fr && names.ar !== names.fr ? names.ar : entry.names.ar;
  return withAliases({ ...entry, names: { ...entry.names, ar } }, everyName({ names, aliases }));
}

/** Adds the rows' cities and districts, and completes those that are known. It removes nothing. */
export function withPlaceRows(market: Market, rows: PlaceRow[]) {
  const places = new Map<string, Place>();
  const idsByKey = new Map<string, Set<string>>();
  const taken = new Set<string>();
  function keep(place: Place) {
    places.set(place.id, place);
    for (const id of idsOf(place)) taken.add(id);
    for (const key of everyName(place).map(placeKey))
      idsByKey.set(key, (idsByKey.get(key) ?? new Set()).add(place.id));
  }
  market.places.forEach(keep);
  for (const id of market.places.flatMap(({ districts }) => districts.flatMap(idsOf)))
    taken.add(id);
  const isTaken = (id: string) => taken.has(id);

  function withDistrict(place: Place, names: Names, aliases: string[]): Place {
    const key = nameKey(names.fr);
    const known = place.districts.find((each) =>
      everyName(each).some((name) => nameKey(name) === key),
    );
    const district = enriched(known ?? newDistrict(place, names, isTaken), names, aliases);
    taken.add(district.id);
    const districts = withEntry(place.districts, district);
    refuseBeyond(MAX_DISTRICTS_PER_PLACE, districts);
    return { ...place, districts };
  }

  for (const row of rows) {
    const namesakes = [...(idsByKey.get(placeKey(row.city.fr)) ?? [])].flatMap(
      (id) => places.get(id) ?? [],
    );
    const known = namesakes.find((place) => !areApart(place, row)) ?? newPlace(row.city, isTaken);
    const place = {
      ...enriched(known, row.city, row.district ? [] : row.aliases),
      latitude: known.latitude ?? row.latitude,
      longitude: known.longitude ?? row.longitude,
    };
    keep(row.district ? withDistrict(place, row.district, row.aliases) : place);
  }

  const after = [...places.values()];
  refuseBeyond(MAX_PLACES, after);
  const districtsIn = (all: Place[]) =>
    all.reduce((sum, { districts }) => sum + districts.length, 0);
  const counts = {
    added: after.length - market.places.length,
    updated: market.places.filter(
      (place, at) => JSON.stringify(place) !== JSON.stringify(after[at]),
    ).length,
    districts: districtsIn(after) - districtsIn(market.places),
  };
  return { market: { ...market, places: after }, counts };
}
