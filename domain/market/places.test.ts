import { describe, expect, test } from 'vitest';
import { distanceKm, placesWithin } from './distance.ts';
import { MOROCCO } from './packs/morocco/morocco.ts';
import { TUNISIA } from './packs/tunisia/tunisia.ts';
import {
  cityText,
  districtText,
  placeName,
  resolvePlace,
  resolveStored,
  searchPlaces,
  searchSpots,
} from './places.ts';

const everyName = ({ id, names, aliases }) => [id, ...Object.values(names), ...aliases];

describe.each([MOROCCO, TUNISIA])('in the pack of $country.code', (market) => {
  test('every id, name and alias leads to its own place and no other', () => {
    for (const place of market.places) {
      for (const name of everyName(place)) {
        expect(resolvePlace(market, name), name).toEqual({
          city: place.id,
          district: null,
          locality: null,
        });
      }
      for (const district of place.districts) {
        for (const name of everyName(district)) {
          expect(resolvePlace(market, place.id, name).district, name).toBe(district.id);
        }
        expect(districtText(market, district.id, 'ar')).toBe(district.names.ar);
      }
    }
  });
});

test.each([
  [' CASA ', 'casablanca'],
  ['FES', 'fes'],
  ['طنجه', 'tanger'],
  ['al-jadida', 'el-jadida'],
  ["M'Diq", 'mdiq'],
  ['اكادير', 'agadir'],
  ['Youssoufia', 'youssoufia'],
])('%s is %s', (typed, city) => expect(resolvePlace(MOROCCO, typed).city).toBe(city));

test.each([
  ['Maarif', '', 'casablanca-maarif'],
  ['Casablanca - Maarif', '', 'casablanca-maarif'],
  ['Les princesses, Casablanca', '', 'casablanca-les-princesses'],
  ['', 'Princesses, casa', 'casablanca-les-princesses'],
  ['casa', 'quartier Gauthier', 'casablanca-gauthier'],
  ['casa', 'Hay Moulay Rachid 4', 'casablanca-hay-moulay-rachid'],
  ['casa', 'Plateau (autre nom)', 'casablanca-plateau'],
  ['الرباط', 'اكدال', 'rabat-agdal'],
  ['Marrakech', 'Agdal', 'marrakech-agdal'],
])('the city %j with the district %j is %s', (city, typed, district) => {
  expect(resolvePlace(MOROCCO, city, typed)).toEqual({
    city: district.split('-')[0],
    district,
    locality: null,
  });
});

test('a district that several cities have is offered in each, and never guessed', () => {
  expect(resolvePlace(MOROCCO, 'Agdal')).toEqual({
    city: 'other',
    district: null,
    locality: 'Agdal',
  });
  const offered = searchSpots(MOROCCO, 'agdal').map(({ place }) => place.id);
  expect(offered).toEqual(['rabat', 'marrakech', 'fes']);
});

test('two towns of one name are told apart by their ids alone', () => {
  const [first] = TUNISIA.places;
  const market = { ...TUNISIA, places: [first, { ...first, id: 'tunis-2', districts: [] }] };
  expect(resolvePlace(market, 'Tunis').city).toBe('other');
  expect(resolvePlace(market, cityText(market, 'tunis-2', 'fr')).city).toBe('tunis-2');
});

test('an unknown name is kept and shown, not guessed', () => {
  const town = resolvePlace(MOROCCO, ' Agadir Oufella ');
  expect(town).toEqual({ city: 'other', district: null, locality: 'Agadir Oufella' });
  expect(placeName(MOROCCO, town, 'ar')).toBe('Agadir Oufella');
  const district = resolvePlace(MOROCCO, 'Fez', 'Derb Lointain');
  expect(placeName(MOROCCO, district, 'fr')).toBe('Fès, Derb Lointain');
  expect(placeName(MOROCCO, resolvePlace(MOROCCO, 'other'), 'fr')).toBe('Maroc');
  for (const stored of [town, district]) expect(resolveStored(MOROCCO, stored)).toEqual(stored);
});

test('the id of a district of another city is dropped', () => {
  expect(resolvePlace(MOROCCO, 'rabat', 'casablanca-maarif')).toEqual({
    city: 'rabat',
    district: null,
    locality: null,
  });
});

test('search puts a whole name first, then large cities', () => {
  const ids = (query) => searchPlaces(MOROCCO, query).map(({ id }) => id);
  expect(ids('tan')[0]).toBe('tanger');
  expect(ids('سلا').slice(0, 2)).toEqual(['sale', 'sala-al-jadida']);
  expect(ids('zzz')).toEqual([]);
});

test('distances follow the globe', () => {
  const rabat = { latitude: 34.02, longitude: -6.84 };
  expect(distanceKm(rabat, { latitude: 33.57, longitude: -7.59 })).toBeCloseTo(85, -1);
  expect(placesWithin(MOROCCO, rabat, 6).map(({ id }) => id)).toEqual(['rabat', 'sale']);
});
