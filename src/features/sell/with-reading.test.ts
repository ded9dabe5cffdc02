import { expect, test } from 'vitest';
import { withReading } from './with-reading.ts';

test('a new reading of the title leaves what the seller typed or cleared', () => {
  const before = { make: 'dacia', year: '2015', fuel: 'diesel', model: 'Logan' };
  const values = { ...before, year: '2016', fuel: '', mileage: '90000' };
  const read = { make: 'renault', year: '2015', fuel: 'diesel', mileage: '1', doors: '5' };
  expect(withReading(values, before, read)).toEqual({
    make: 'renault',
    model: '',
    year: '2016',
    fuel: '',
    mileage: '90000',
    doors: '5',
  });
});
