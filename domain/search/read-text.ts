import { type Form, isStopWord, lexicon } from './lexicon.ts';
import { markModelCodes } from './model-codes.ts';
import { recogniseWord } from './recognise-word.ts';
import { couldBeDarija } from './sound.ts';
import { splitWords, type Word } from './split-words.ts';

export interface ReadWord extends Word {
  /** The lexicon's stem for this word, when it has one. */
  known: string | undefined;
  /** `known` comes from the word's sound or from a typo. */
  guessed: boolean;
  /** A model's name and number as one word: 'clio4' on the 4 of 'Clio 4' and of 'كليو ٤'. */
  code: string | undefined;
}

/** One word, or the words that make one form of the lexicon ('machine à laver'). */
export interface Phrase {
  words: ReadWord[];
  forms: Form[];
}

const LONGEST_FORM = 4;
/** Long prose is full of real words that the lexicon lacks, which must not pass for typos. */
const SHORTEST_GUESS_IN_PROSE = 8;

function isDarijaWord(run: string): boolean {
  if (lexicon().known.has(run)) return true;
  const letters = /^([a-z]{3,})[379]$/.exec(run)?.[1];
  if (!letters || !couldBeDarija(run)) return false;
  const isModel = lexicon()
    .forms.get(letters)
    ?.some((form) => form.concept.kind === 'brand');
  return !isModel && recogniseWord(run)?.by === 'sound';
}

function readWord(word: Word, isProse: boolean): ReadWord {
  const recognition = recogniseWord(word.text);
  const guessed = recognition !== undefined && recognition.by !== 'spelling';
  const doubtful =
    guessed && isProse && word.stem.length < SHORTEST_GUESS_IN_PROSE && !/\d/.test(word.stem);
  const known = doubtful ? undefined : recognition?.stem;
  return { ...word, known, guessed: guessed && !doubtful, code: undefined };
}

export const meaningOf = (word: ReadWord) => word.known ?? word.stem;

function phraseAt(words: ReadWord[], start: number): Phrase {
  let phrase: Phrase = { words: words.slice(start, start + 1), forms: [] };
  let [key, length] = ['', 0];
  for (let end = start; length < LONGEST_FORM; end += 1) {
    const word = words[end];
    if (!word) break;
    if (isStopWord(word.stem)) {
      if (end === start) break;
      continue;
    }
    key += (key && ' ') + meaningOf(word);
    length += 1;
    const forms = lexicon().forms.get(key);
    if (forms) phrase = { words: words.slice(start, end + 1), forms };
  }
  return phrase;
}

/** Reads a title, a description or a query into phrases: the one way text becomes terms. */
export function readText(text: string, kind: 'short' | 'prose' = 'short'): Phrase[] {
  const words = splitWords(text, isDarijaWord).map((word) => readWord(word, kind === 'prose'));
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length; ) {
    const phrase = phraseAt(words, at);
    phrases.push(phrase);
    at += phrase.words.length;
  }
  markModelCodes(phrases, text);
  return phrases;
}
