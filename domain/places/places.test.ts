import { expect, test } from 'vitest';
import { distanceKm, placesWithin } from './distance.ts';
import { PLACES, placeName, resolvePlace, searchPlaces } from './places.ts';

test('every id, name and alias leads to its own place and no other', () => {
  expect(new Set(PLACES.map(({ id }) => id)).size).toBe(PLACES.length);
  for (const { id, names, aliases } of PLACES) {
    for (const name of [id, ...Object.values(names), ...aliases]) {
      expect(resolvePlace(name), name).toEqual({ city: id, locality: null });
    }
  }
});

test.each([
  [' CASA ', 'casablanca'],
  ['FES', 'fes'],
  ['طنجه', 'tanger'],
  ['al-jadida', 'el-jadida'],
  ["M'Diq", 'mdiq'],
  ['اكادير', 'agadir'],
])('%s is %s', (typed, city) => expect(resolvePlace(typed).city).toBe(city));

test('an unknown name is kept and shown, not guessed', () => {
  const place = resolvePlace(' Agadir Oufella ');
  expect(place).toEqual({ city: 'other', locality: 'Agadir Oufella' });
  expect(placeName(place, 'ar')).toBe('Agadir Oufella');
  expect(resolvePlace('other')).toEqual({ city: 'other', locality: null });
});

test('search puts a whole name first, then large cities', () => {
  expect(searchPlaces('tan')[0]?.id).toBe('tanger');
  expect(
    searchPlaces('سلا')
      .slice(0, 2)
      .map(({ id }) => id),
  ).toEqual(['sale', 'sala-al-jadida']);
  expect(searchPlaces('zzz')).toEqual([]);
});

test('distances follow the globe', () => {
  const rabat = { latitude: 34.02, longitude: -6.84 };
  expect(distanceKm(rabat, { latitude: 33.57, longitude: -7.59 })).toBeCloseTo(85, -1);
  expect(placesWithin(rabat, 6).map(({ id }) => id)).toEqual(['rabat', 'sale']);
});
