import { expect, test } from 'vitest';
import { mergeChanges } from './merge-changes.ts';

const base = { name: 'Souk', words: ['a'] };

test('changes to different fields are both kept', () => {
  const result = mergeChanges(base, { ...base, name: 'Felah' }, { ...base, words: ['b'] });
  expect(result).toEqual({ merged: { name: 'Felah', words: ['b'] }, clashes: undefined });
});

test('a field clashes only when the two changes differ', () => {
  const result = mergeChanges(
    base,
    { name: 'Mine', words: ['b'] },
    { name: 'Theirs', words: ['b'] },
  );
  expect(result).toEqual({ merged: { name: 'Mine', words: ['b'] }, clashes: { name: 'Theirs' } });
});
