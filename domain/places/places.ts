import { LOCALITY_MAX_LENGTH } from '../limits.ts';
import type { Language, Names } from '../locales.ts';
import { foldedWords } from '../text/fold.ts';
import { nameKey, namesOf } from '../text/names.ts';
import { PLACE_ROWS } from './place-rows.ts';

export interface Place {
  id: string;
  names: Names;
  latitude: number;
  longitude: number;
  aliases: string[];
}

/** The city of an ad whose place we do not know. It is not in PLACES: it has no coordinates. */
export const OTHER_PLACE = 'other';
const OTHER_PLACE_NAMES = namesOf('Morocco|Maroc|المغرب');

/** The large cities first. */
export const PLACES: Place[] = PLACE_ROWS.map(([text, latitude, longitude, aliases]) => {
  const names = namesOf(text);
  const id = foldedWords(names.fr.replace('’', '')).join('-');
  return { id, names, latitude, longitude, aliases: aliases?.split(',') ?? [] };
});

const BY_ID = new Map(PLACES.map((place) => [place.id, place]));

/** People write 'El Jadida', 'Al Jadida' and 'Jadida', and the same in Arabic. */
function placeKey(name: string): string {
  return foldedWords(name)
    .join(' ')
    .replace(/^(?:el |al |ال)/, '')
    .replaceAll(' ', '');
}

let byKey: Map<string, Place> | undefined;

/** Built on first use: most page loads never look a name up. */
function placesByKey(): Map<string, Place> {
  byKey ??= new Map(
    PLACES.flatMap((place) =>
      [...Object.values(place.names), ...place.aliases]
        .flatMap((name) => [nameKey(name), placeKey(name)])
        .map((key) => [key, place] as const),
    ),
  );
  return byKey;
}

export function findPlace(id: string): Place | undefined {
  return BY_ID.get(id);
}

/** The place that an id or a whole name means. A name we do not know is kept, never guessed. */
export function resolvePlace(typed: string): { city: string; locality: string | null } {
  const name = typed.trim();
  const place = placesByKey().get(placeKey(name));
  if (place) return { city: place.id, locality: null };
  const locality = name === OTHER_PLACE ? '' : name.slice(0, LOCALITY_MAX_LENGTH).trim();
  return { city: OTHER_PLACE, locality: locality || null };
}

/** Places whose name is, starts with, or holds the query, in that order. */
export function searchPlaces(query: string): Place[] {
  const wanted = nameKey(query);
  if (!wanted) return PLACES;
  const names = [...placesByKey()];
  const matches = [
    ...names.filter(([key]) => key === wanted),
    ...names.filter(([key]) => key.startsWith(wanted)),
    ...names.filter(([key]) => key.includes(wanted)),
  ];
  return [...new Set(matches.map(([, place]) => place))];
}

/** Where an ad is, in the reader's language; the typed name when the place is unknown. */
export function placeName(
  ad: { city: string; locality?: string | null },
  language: Language,
): string {
  return findPlace(ad.city)?.names[language] ?? ad.locality ?? OTHER_PLACE_NAMES[language];
}

/** A stored city as a form shows it: a known town's name, what was typed, or nothing. */
export function cityText(city: string, language: Language): string {
  return city === OTHER_PLACE ? '' : (findPlace(city)?.names[language] ?? city);
}
