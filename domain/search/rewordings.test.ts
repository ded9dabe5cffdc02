import { expect, test } from 'vitest';
import { rewordings } from './rewordings.ts';

test.for([
  ['appartement à louer', 'appartement'],
  ['appartement F3', 'appartement'],
  ['villa 4 chambres', 'villa'],
  ['frigo machine à laver', 'frigo'],
])('a shorter query leaves no half of a phrase behind: %s', ([query, shorter]) => {
  expect(rewordings(query, new Set())[0]).toBe(shorter);
});
