import { type Concept, type Form, isStopWord, lexicon, senseOf } from './lexicon.ts';
import { markMeasures } from './measures.ts';
import { markModelCodes } from './model-codes.ts';
import { recogniseWord } from './recognise-word.ts';
import { couldBeDarija } from './sound.ts';
import { splitWords, type Word } from './split-words.ts';

export interface ReadWord extends Word {
  /** The lexicon's stem for this word, when it has one. */
  known: string | undefined;
  /** `known` comes from the word's sound or from a typo. */
  guessed: boolean;
  /** A model's name and number as one word: 'clio4' on the 4 of 'Clio 4' and of 'كليو ٤'. A measure has one too. */
  code: string | undefined;
}

/** One word, or the words that make one form of the lexicon ('machine à laver'). */
export interface Phrase {
  words: ReadWord[];
  forms: Form[];
}

const LONGEST_FORM = 4;
const CONJUNCTIONS = new Set('et avec ou and with w m3a و مع او'.split(' '));
const LIST_MARK = /[,;+/|.،\n]/;

function isDarijaWord(run: string): boolean {
  if (lexicon().known.has(run)) return true;
  const letters = /^([a-z]{3,}(?=[379]$)|[a-z]+(?=[48][a-z]+$))/.exec(run)?.[1];
  if (!letters || !couldBeDarija(run)) return false;
  const isModel = lexicon()
    .forms.get(letters)
    ?.some((form) => form.concept.kind === 'brand');
  return !isModel && recogniseWord(run)?.by === 'sound';
}

function readWord(word: Word, doubts: (word: Word) => boolean): ReadWord {
  const found = recogniseWord(word.text);
  const recognition = found?.doubtful && doubts(word) ? undefined : found;
  const { text, stem, start, end, attached } = word;
  return {
    text,
    stem,
    start,
    end,
    attached,
    known: recognition?.stem,
    guessed: recognition !== undefined && recognition.by !== 'spelling',
    code: undefined,
  };
}

export const meaningOf = (word: ReadWord) => word.known ?? word.stem;

/** The longest form that starts at a word. Lists hold none: 'chaise et bureau' is two things. */
function phraseAt(words: ReadWord[], start: number, text: string): Phrase {
  const known = lexicon();
  let phrase: Phrase = { words: words.slice(start, start + 1), forms: [] };
  let [key, senses, length] = ['', '', 0];
  for (let end = start; length < LONGEST_FORM; end += 1) {
    const word = words[end];
    if (!word || CONJUNCTIONS.has(word.text)) break;
    if (end > start && LIST_MARK.test(text.slice(words[end - 1]?.end, word.start))) break;
    if (isStopWord(word.stem)) {
      if (end === start) break;
      continue;
    }
    if (!word.known) break;
    key += (key && ' ') + word.known;
    senses += (senses && ' ') + senseOf(word.known, known);
    length += 1;
    const forms = known.forms.get(key) ?? known.formsBySense.get(senses);
    if (forms) phrase = { words: words.slice(start, end + 1), forms };
    if (length === 1 && !known.openers.has(senses)) break;
  }
  return phrase;
}

/**
 * Reads any text into phrases: the one way that text becomes terms. A doubtful guess at a word is
 * given up where `doubts` says so.
 */
export function readText(text: string, doubts: (word: Word) => boolean = () => false): Phrase[] {
  const words = splitWords(text, isDarijaWord).map((word) => readWord(word, doubts));
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length; ) {
    const phrase = phraseAt(words, at, text);
    phrases.push(phrase);
    at += phrase.words.length;
  }
  markModelCodes(phrases, text);
  markMeasures(words);
  return phrases;
}

/** Prose is full of names and of words that the lexicon lacks. */
export const readProse = (text: string) => readText(text, () => true);

/** A doubtful word counts where the title needs it: 'Tabel en bois', but not 'Villa à Hassan'. */
export function readTitle(text: string): Phrase[] {
  const sure = readProse(text);
  const isDoubtful = ({ text }: Word) => recogniseWord(text)?.doubtful;
  if (!sure.some((phrase) => phrase.words.some(isDoubtful))) return sure;

  const names = (kind: Concept['kind'], { forms }: Phrase) =>
    forms.some(({ concept, weak }) => concept.kind === kind && !weak);
  const [hasThing, hasBrand] = [
    sure.some((phrase) => names('thing', phrase)),
    sure.some((phrase) => names('brand', phrase)),
  ];
  const needed = readText(text).filter(
    (phrase, at) =>
      phrase.words.length > 1 ||
      (names('brand', phrase) && (hasBrand || at <= 1)) ||
      at === 0 ||
      (!hasThing && !hasBrand),
  );
  const kept = new Set(needed.flatMap((phrase) => phrase.words.map((word) => word.start)));
  return readText(text, (word) => !kept.has(word.start));
}

/** A doubtful word is taken as it stands when the ads use it so. */
export function readQuery(text: string, rareWords: ReadonlySet<string>): Phrase[] {
  return readText(text, (word) => rareWords.has(word.stem));
}
