import { expect, test } from 'vitest';
import { CLUES } from './lexicon/clues.ts';
import { THINGS } from './lexicon/things.ts';
import { lexicon } from './lexicon.ts';
import { branchOf } from './lexicon-categories.ts';

test('at least 600 things are named in all five columns, in the right script', () => {
  const rows = THINGS.flatMap(([, text]) => text.trim().split('\n'));
  const hasAllColumns = (row) => row.split('|', 5).every((cell) => cell.trim());
  expect(rows.filter(hasAllColumns).length).toBeGreaterThanOrEqual(600);
  const [latin, arabic] = ['[^|\\p{Script=Arabic}]+', '[^|]*\\p{Script=Arabic}[^|]*'];
  const shape = new RegExp(
    `^${[latin, latin, arabic, latin, `(?:${arabic}| ?)`].join('\\|')}(\\|${latin})?$`,
    'u',
  );
  expect(rows.filter((row) => !shape.test(row))).toEqual([]);
});

test('every category and parent that the lexicon names exists', () => {
  const { concepts } = lexicon();
  const broken = [...concepts.values()].filter(
    ({ category, parents }) =>
      (category && !branchOf(category)) || parents.some((id) => !concepts.has(id)),
  );
  expect(broken).toEqual([]);
});

test('clues are single words of letters, under categories that exist', () => {
  const words = Object.values(CLUES).flatMap((text) => text.trim().split(/\s+/));
  expect(words.filter((word) => !/^\p{L}{2,}$/u.test(word))).toEqual([]);
  expect(Object.keys(CLUES).filter((id) => !branchOf(id))).toEqual([]);
});
