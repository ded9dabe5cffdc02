import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#domain/timing.ts';
import { ageOf } from './age.ts';

test.each([
  [-HOUR_MS, null],
  [MINUTE_MS - 1, null],
  [HOUR_MS - 1, { unit: 'minute', count: 59 }],
  [DAY_MS, { unit: 'day', count: 1 }],
  [20 * DAY_MS, { unit: 'week', count: 2 }],
  [800 * DAY_MS, { unit: 'year', count: 2 }],
])('an age of %d ms is told in its largest whole unit', (elapsed, age) => {
  expect(ageOf(elapsed)).toEqual(age);
});
