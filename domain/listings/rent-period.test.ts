import { expect, test } from 'vitest';
import { MOROCCO } from '../market/packs/morocco/morocco.ts';
import { rentPeriodOf } from './rent-period.ts';

const rent = { deal: 'rent' };

test.each([
  ['Appartement à louer', 'apartments', rent, 'month'],
  ['Appartement avec séjour, bel ensoleillement', 'apartments', rent, 'month'],
  ['Studio 400dh/nuit', 'apartments', rent, 'night'],
  ['Location par jour à Martil', 'apartments', rent, 'night'],
  ['شقة للكراء اليومي', 'apartments', rent, 'night'],
  ['Villa à la semaine', 'houses', rent, 'week'],
  ['Villa par jour', 'houses', { ...rent, rentPeriod: 'month' }, 'month'],
  ['Riad avec piscine', 'holiday-rentals', {}, 'night'],
  ['Chambre pour étudiante', 'flatshares', {}, 'month'],
  ['Logan à louer', 'cars', rent, 'day'],
  ['Tractopelle à louer', 'machinery', rent, undefined],
  ['Maison de vacances', 'houses', { deal: 'sale', rentPeriod: 'night' }, undefined],
])('the rent period of "%s"', (title, category, attributes, period) => {
  expect(rentPeriodOf(MOROCCO, { title, category, attributes })).toBe(period);
});
