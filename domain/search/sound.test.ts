import fc from 'fast-check';
import { expect, test } from 'vitest';
import { soundOf, steadySoundsOf } from './sound.ts';

const wordOf = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 12 });
const word = fc.oneof(
  wordOf('abcdefghijklmnopqrstuvwxyz23456789'),
  wordOf('ابتثجحخدذرزسشصضطظعغفقكلمنهوي'),
);

test('the steady sounds of a word are those among its consonants, so they never part two that sound alike', () => {
  const agree = (text: string) => {
    expect(steadySoundsOf(text)).toBe(steadySoundsOf(soundOf(text).consonants));
  };
  fc.assert(fc.property(word, agree), { seed: 1, numRuns: 500 });
});
