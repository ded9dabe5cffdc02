import { PRICE_UNITS } from './lexicon/plain-words.ts';
import { isModel, productOf } from './lexicon.ts';
import type { Phrase, ReadWord } from './read-text.ts';

const ROMAN_NUMBERS = ['ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii'];
/** The number of 'Clio 5 portes', 'iPhone 64 Go' or 'Golf 1.9' is no generation. */
const MEASURE = new RegExp(
  `^(?:[.,]\\d(?![\\d.,])|\\s*(?:[gt][ob]|cv|ch|${PRICE_UNITS}|ans|mois|portes|places|pouces|chevaux)(?!\\p{L}))`,
  'iu',
);

function modelOf({ forms }: Phrase): string | undefined {
  return forms.find(({ concept }) => isModel(concept))?.concept.id;
}

/** 'Golf 7', 'Golf VII' or 'Classe C'. */
function generationCode(model: string, word: ReadWord, isMeasure: boolean): string | undefined {
  const roman = ROMAN_NUMBERS.indexOf(word.text);
  if (roman >= 0) return `${model}${roman + 2}`;
  if (/^\d\d?$/.test(word.text)) return isMeasure ? undefined : model + word.text;
  return model === 'classe' && /^[a-z]$/.test(word.text) ? model + word.text : undefined;
}

/** 'S21', 'C 220', 'MT-07' or 'Audi A 4', but not 'à 4', 'WW 2020' or the 'x4' of '4x4'. */
function letterCode(letters: ReadWord, number: ReadWord, afterBrand: boolean): string | undefined {
  if (!/^\d+$/.test(number.text) || !/^[a-z]{1,2}$/.test(letters.text)) return undefined;
  if (letters.attached && letters.text === 'x') return undefined;
  const isCode =
    letters.text.length === 1
      ? letters.text !== 'a' || afterBrand
      : !letters.known && number.text.length <= 3;
  const joined = number.attached || (!letters.attached && isCode);
  return joined ? letters.text + number.text : undefined;
}

/** Ties a number to the model before it, so that 'Clio 4' does not find 'Clio 5, 4 pneus neufs'. */
export function markModelCodes(phrases: Phrase[], text: string): void {
  for (const [at, { words }] of phrases.entries()) {
    const [word, previous] = [words[0], phrases[at - 1]];
    const letters = previous?.words.at(-1);
    if (!word || !previous || !letters) continue;
    const model = modelOf(previous);
    if (!model && letters.text.length > 2) continue;
    const afterBrand = phrases[at - 2]?.forms.some(({ concept }) => concept.kind === 'brand');
    word.code = model
      ? generationCode(model, word, MEASURE.test(text.slice(word.end, word.end + 12)))
      : letterCode(letters, word, afterBrand === true);
  }
}

/** The letters of 'AC1750', 'Cat4', 'PS50C' and 'G75VW' are part of a reference, and name nothing. */
export function dropReferences(phrases: Phrase[]): void {
  for (const [at, phrase] of phrases.entries()) {
    const [letters, number] = [phrase.words[0], phrases[at + 1]?.words[0]];
    if (!letters || letters.text.length > 3 || phrase.forms.length === 0) continue;
    if (letters.attached)
      phrase.forms = phrase.forms.filter(
        ({ concept }) => concept.category !== 'cars' || !productOf(concept),
      );
    if (!number?.attached || !/^\d/.test(number.text)) continue;
    phrase.forms = phrase.forms.filter(({ concept, weak }) =>
      isModel(concept) ? number.text.length === 1 : !weak,
    );
  }
}
