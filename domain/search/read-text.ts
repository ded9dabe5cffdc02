import { type Concept, type Form, isStopWord, lexicon, senseOf } from './lexicon.ts';
import { markMeasures } from './measures.ts';
import { dropReferences, markModelCodes } from './model-codes.ts';
import { gluedAt, type Recognition, recogniseWord } from './recognise-word.ts';
import { remembering } from './remembering.ts';
import { couldBeDarija } from './sound.ts';
import { splitWords, type Word } from './split-words.ts';
import { stem } from './stem.ts';

export interface ReadWord extends Word {
  /** The lexicon's stem for this word, when it has one. */
  known: string | undefined;
  /** `known` comes from the word's sound or from a typo. */
  guessed: boolean;
  /** The guess may well be wrong. */
  doubtful: boolean;
  /** The stem of the hyphenated word that this is half of, written as one: 'antivol'. */
  joined: string | undefined;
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
export const isConjunction = (word: Word) => CONJUNCTIONS.has(word.text);
const SHORTEST_JOINED_FORM = 4;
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

/** Whether to give up the guess at a word. */
type Doubts = (word: Word, guess: Recognition) => boolean;

function readWord(word: Word, found: Recognition | undefined, doubts: Doubts): ReadWord {
  const recognition = found && found.by !== 'spelling' && doubts(word, found) ? undefined : found;
  const { text, stem, start, end, attached } = word;
  return {
    text,
    stem,
    start,
    end,
    attached,
    known: recognition?.stem,
    guessed: recognition !== undefined && recognition.by !== 'spelling',
    doubtful: recognition?.doubtful === true,
    joined: undefined,
    code: undefined,
  };
}

const senseOfKnown = remembering((known) => senseOf(known, lexicon()));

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
    senses += (senses && ' ') + senseOfKnown(word.known);
    length += 1;
    const listed = known.forms.get(key) ?? known.formsBySense.get(senses);
    const isFrench = length === 1 && word.text[key.length] === 'e' && !word.guessed;
    const forms = isFrench ? listed?.filter((form) => !form.darija) : listed;
    if (forms) phrase = { words: length === 1 ? phrase.words : words.slice(start, end + 1), forms };
    if (length === 1 && !known.openers.has(senses)) break;
  }
  return phrase;
}

/** One word of the lexicon written as two: 'Wi-Fi', 'elite book', 'télé opérateur'. */
function splitFormAt(words: ReadWord[], start: number, text: string): Phrase | undefined {
  const [first, second] = [words[start], words[start + 1]];
  if (!first || !second || second.start !== first.end + 1) return undefined;
  const isHyphenated = text[first.end] === '-';
  const isPhrase =
    isStopWord(first.stem) || second.text.length < 2 || (first.known && isStopWord(second.stem));
  if (isPhrase && !isHyphenated) return undefined;
  const whole = first.text + second.text;
  if (whole.length < SHORTEST_JOINED_FORM || /\d/.test(whole)) return undefined;
  const { forms } = lexicon();
  const found =
    forms.get(whole) ?? (whole.endsWith('s') ? forms.get(whole.slice(0, -1)) : undefined);
  if (isHyphenated || found) [first.joined, second.joined] = [stem(whole), stem(whole)];
  if (!found) return undefined;
  // The first half is a mere prefix: a 'télé opérateur' has no télé.
  [first.stem, first.known, first.guessed, first.doubtful] = [
    stem(whole),
    stem(whole),
    false,
    false,
  ];
  return { words: [first, second], forms: found };
}

/** Two words typed without their space: 'SamsungGalaxy', 'Terraincommercial', 'شقةممتازة'. */
function unglued(word: Word): Word[] | undefined {
  const { text, start, end } = word;
  const cut = end - start === text.length && gluedAt(text);
  if (!cut) return undefined;
  const [first, second] = [text.slice(0, cut), text.slice(cut)];
  return [
    { ...word, text: first, stem: stem(first), end: start + cut },
    { text: second, stem: stem(second), start: start + cut, end, attached: false },
  ];
}

/** Reads any text into phrases: the one way that text becomes terms. */
export function readText(text: string, doubts: Doubts = () => false): Phrase[] {
  const words: ReadWord[] = [];
  for (const word of splitWords(text, isDarijaWord)) {
    const found = recogniseWord(word.text);
    const halves = found && !found.doubtful ? undefined : unglued(word);
    if (halves)
      words.push(...halves.map((half) => readWord(half, recogniseWord(half.text), doubts)));
    else words.push(readWord(word, found, doubts));
  }
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length; ) {
    const [listed, split] = [phraseAt(words, at, text), splitFormAt(words, at, text)];
    const phrase = listed.words.length > 1 ? listed : (split ?? listed);
    phrases.push(phrase);
    at += phrase.words.length;
  }
  dropReferences(phrases);
  markModelCodes(phrases, text);
  markMeasures(words);
  return phrases;
}

/** Prose is full of names and of words that the lexicon lacks. */
export const readProse = (text: string) => readText(text, (_word, guess) => guess.doubtful);

/** A doubtful word counts where the title needs it: 'Tabel en bois', but not 'Villa à Hassan'. */
export function readTitle(text: string): Phrase[] {
  const guessed = readText(text);
  const isDoubtful = ({ words }: Phrase) => words.some((word) => word.doubtful);
  if (!guessed.some(isDoubtful)) return guessed;

  const sure = guessed
    .filter((phrase) => !isDoubtful(phrase))
    .flatMap((phrase) => phrase.forms.filter(({ weak }) => !weak || phrase === guessed[0]))
    .map(({ concept }) => concept)
    .filter(({ kind }) => kind !== 'quality');
  const fitsTheRest = ({ concept }: Form) =>
    sure.some(({ category }) => category === concept.category);
  const hasClue = guessed.some(
    ({ words: [word] }) => word && !word.doubtful && lexicon().clues.has(meaningOf(word)),
  );
  const isMaker = ({ kind }: Concept) => kind === 'brand';
  const needed = guessed.filter(
    (phrase, at) =>
      phrase.words.length > 1 ||
      (sure.length === 0 && at <= 1 && !hasClue) ||
      phrase.forms.some(fitsTheRest) ||
      (at === 0 && (sure.every(isMaker) || phrase.forms.some(({ concept }) => isMaker(concept)))),
  );
  const kept = new Set(needed.flatMap((phrase) => phrase.words.map((word) => word.start)));
  return readText(text, (word, guess) => guess.doubtful && !kept.has(word.start));
}

/** A word in quotation marks is never taken for another. */
export const isQuoted = (word: Word, text: string) =>
  text[word.start - 1] === '"' && text[word.end] === '"';

/** A doubtful word is taken as it stands when the ads use it so. */
export function readQuery(text: string, rareWords: ReadonlySet<string>): Phrase[] {
  return readText(
    text,
    (word, guess) => isQuoted(word, text) || (guess.doubtful && rareWords.has(word.stem)),
  );
}
