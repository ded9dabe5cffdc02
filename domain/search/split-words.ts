import { fold } from '#domain/text/fold.ts';
import { PRICE_UNITS } from './lexicon/plain-words.ts';
import { remembering } from './remembering.ts';
import { stem } from './stem.ts';

export interface Word {
  /** Folded, with its article and plural ending. */
  text: string;
  stem: string;
  /** Its place in the original text. */
  start: number;
  end: number;
  /** Written against the word before it, as the 13 of 'iphone13'. */
  attached: boolean;
}

const MAX_WORD_LENGTH = 40;
const RUN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Cf}]*/gu;
const PIECE = /\d+|\p{Script=Arabic}+|[^\P{L}\p{Script=Arabic}]+/gu;
const ELISION = /^(?:[dljn]|qu)['’]\p{L}/iu;
/** Darija writes some Arabic letters as digits: 'n9iya', '3arbi', 'm3a'. */
const DARIJA_WITH_DIGITS = /^[3579]?(?:[a-z]+(?:([235679])\1?|[379]{2}))*[a-z]+[379]?$/;
const NUMBER_AND_UNIT = new RegExp(
  `^\\d(?:[gtm][ob]|kg|[kcm]m|cv|ch|${PRICE_UNITS}|ans?|mois|eme|ere?|p(?:laces?|ortes?|ieces?|ouces?)|chambres?|salons?|etages?|facades?|litres?|jours?|roues?|feux|g?b?ram|th|gen|[gm]hz|etapes?|tiroirs?)$`,
);
const MODEL_AND_TRIM =
  /^[a-z]+\d+(?:pro|plus|max|mini|lite|ultra|slim|gt[id]?|[tdh]d?[ci]i?|rs|duos?|prime|edge|core|s)$/;

/** Templates glue a city's 'à' to the title's last word: 'Masque visageà Rabat'. */
const GLUED_PREPOSITION = /^(?!.*(?:déj|voil|del)à$)(.*[\p{L}\p{N}]{2})à$/iu;
/** Signs that are read aloud after a figure: 55" and S21+. */
const SPOKEN_SIGNS: [sign: RegExp, after: RegExp, word: string][] = [
  [/^(?:["”″]|['’]{2})(?!\p{L})/u, /^\d\d?$/, 'pouce'],
  [/^\+(?![\p{L}\p{N}])/u, /^(?:[a-z]+\d\d?|\d\d?|pro)$/, 'plus'],
];

const SIGN = /["”″'’+]/;

function signAfter(text: string, run: string, end: number): Word[] {
  const closesAQuotation = text[end] === '"' && /(?:^|\s)"\S[^"]*$/.test(text.slice(0, end));
  if (closesAQuotation) return [];
  return SPOKEN_SIGNS.flatMap(([sign, after, word]) => {
    const length = after.test(run) && sign.exec(text.slice(end, end + 3))?.[0].length;
    return length ? { text: word, stem: word, start: end, end: end + length, attached: false } : [];
  });
}

/** A run of letters and digits, folded, and parted where its script changes. */
const partsOf = remembering((written) => {
  const run = fold(written);
  const parts = (run.match(PIECE) ?? []).map((part) => part.slice(0, MAX_WORD_LENGTH));
  return { run: run.slice(0, MAX_WORD_LENGTH), parts, stems: parts.map(stem) };
});

function isDarijaWithDigits(run: string): boolean {
  return (
    /\d[a-z]/.test(run) &&
    /[a-z].*[a-z]/.test(run) &&
    DARIJA_WITH_DIGITS.test(run) &&
    !NUMBER_AND_UNIT.test(run) &&
    !MODEL_AND_TRIM.test(run)
  );
}

/**
 * The words of a text, with numbers parted from letters. Only a lexicon can tell 'mefta7' from
 * 'golf7', so `isWhole` is asked about the mixed runs that no rule keeps together.
 */
export function splitWords(text: string, isWhole: (run: string) => boolean): Word[] {
  const words: Word[] = [];
  for (const { 0: whole, index } of text.matchAll(RUN)) {
    const written = whole.endsWith('à') ? whole.replace(GLUED_PREPOSITION, '$1') : whole;
    if (written.length <= 2 && ELISION.test(text.slice(index, index + 4))) continue;
    const { run, parts, stems } = partsOf(written);
    if (parts.length === 1 || (parts.length > 1 && (isDarijaWithDigits(run) || isWhole(run)))) {
      const [kept = '', keptStem = ''] =
        parts.length === 1 ? [parts[0], stems[0]] : [run, stem(run)];
      words.push({
        text: kept,
        stem: keptStem,
        start: index,
        end: index + written.length,
        attached: false,
      });
    } else {
      // Parts have places of their own unless folding changed the length.
      const aligned = parts.join('').length === written.length;
      let start = index;
      for (const [at, part] of parts.entries()) {
        const end = aligned ? start + part.length : index + written.length;
        words.push({ text: part, stem: stems[at] ?? part, start, end, attached: at > 0 });
        if (aligned) start = end;
      }
    }
    const end = index + written.length;
    if (SIGN.test(text.charAt(end))) words.push(...signAfter(text, run, end));
  }
  return words;
}
