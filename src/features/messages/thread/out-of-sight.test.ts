import { expect, test } from 'vitest';
import { countOutOfSight } from './out-of-sight.ts';

const thread = (count: number, content: string) =>
  Array.from({ length: count }, () => ({ content }));

test('long messages fill a phone sooner than short ones, and a taller window shows more', () => {
  expect(countOutOfSight(thread(24, 'Ok'), 360, 740)).toBe(10);
  expect(countOutOfSight(thread(24, 'Salam '.repeat(20)), 360, 740)).toBe(17);
  expect(countOutOfSight(thread(24, 'Ok'), 1280, 1200)).toBe(0);
});

test('the newest message is drawn, however long', () => {
  expect(countOutOfSight(thread(3, 'a'.repeat(2000)), 360, 740)).toBe(2);
});
