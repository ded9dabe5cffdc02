import { expect, test } from 'vitest';
import { findWords } from './find-words.ts';

test.each([
  ['PISTOLETS de collection', 'pistolet'],
  ['بيع المُسدّس', 'مسدس'],
  ['7chich mzyan', 'hchich'],
  ['7chich mzyan', 'حشيش'],
  ['Vends tramadoll', 'tramadol'],
  ['Faux-papiers rapides', 'faux papier'],
])('"%s" holds "%s"', (text, word) => expect(findWords(text, [word])).toEqual([word]));

test('a word inside another, or a translation, is not that word', () => {
  expect(findWords('Armoire et alarme, fridge', ['arme', 'frigo', ''])).toEqual([]);
});
