import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { adsOf } from '#tests/support/local-ads.ts';
import { searchLocally } from './search-locally.ts';
import { attributesInTitle } from './title-attributes.ts';

test.each([
  [
    'cars',
    'Logan Diesel 2016, 120 000 km',
    { make: 'dacia', model: 'Logan', year: 2016, fuel: 'diesel', mileage: 120_000 },
  ],
  [
    'cars',
    'رونو كليو 4 مازوط موديل 2017',
    { make: 'renault', model: 'Clio', year: 2017, fuel: 'diesel' },
  ],
  [
    'cars',
    'Peugeot 2008 essence 2019 6cv',
    { make: 'peugeot', model: '2008', year: 2019, fuel: 'petrol', fiscalPower: 6 },
  ],
  ['cars', 'Peugeot 207 hdi 2008', { make: 'peugeot', model: '207', year: 2008, fuel: 'diesel' }],
  [
    'cars',
    'Mercedes Classe C automatique à louer',
    { make: 'mercedes-benz', model: 'Classe C', gearbox: 'automatic', deal: 'rent' },
  ],
  ['cars', 'Audi A4 modèle 2012 dédouanée 2016', { make: 'audi', model: 'A4', origin: 'cleared' }],
  ['cars', 'Voiture non dédouanée, 2000 dh', {}],
  ['phones', 'iPhone 12 Pro 128 Go', { brand: 'Apple', model: 'iPhone 12 Pro', storage: 128 }],
  ['phones', 'Samsung A32 6 Go RAM 64gb', { brand: 'Samsung', model: 'A32', storage: 64 }],
  ['computers', 'PC HP 16 Go RAM', { brand: 'HP' }],
  [
    'apartments',
    'F3 de 85 m² meublé à louer, 2ème étage',
    { rooms: 2, surface: 85, furnished: 'yes', deal: 'rent', floor: 2 },
  ],
  ['apartments', 'شقة 70 متر بغرفتين للبيع', { surface: 70, rooms: 2, deal: 'sale' }],
  ['apartments', 'Studio non meublé à 300 m de la mer', {}],
  ['land', 'Ferme de 2,5 ha', { surface: 25_000 }],
  ['job-offers', 'Comptable en CDI', { contract: 'permanent' }],
])('in %s, "%s"', (category, title, attributes) => {
  expect(attributesInTitle(MOROCCO, title, category)).toEqual(attributes);
});

test('filters and counts use the title where the seller left an attribute empty', () => {
  const ads = adsOf(
    { title: 'Logan Diesel', category: 'cars' },
    { title: 'Logan Diesel échangée', category: 'cars', attributes: { fuel: 'petrol' } },
  );
  const found = searchLocally(MOROCCO, ads, { category: 'cars', attributes: { fuel: 'diesel' } });
  expect(found.data.map(({ id }) => id)).toEqual(['0']);
  expect(found.facets.attributes.model).toEqual([{ value: 'Logan', count: 1 }]);
});
