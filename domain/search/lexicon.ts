import { foldedWords } from '#domain/text/fold.ts';
import { BRANDS } from './lexicon/brands.ts';
import { ORDINARY_WORDS, STOP_WORDS, WISH_WORDS } from './lexicon/plain-words.ts';
import { QUALITIES } from './lexicon/qualities.ts';
import { THINGS } from './lexicon/things.ts';
import { type Sound, soundOf } from './sound.ts';
import { splitWords } from './split-words.ts';
import { isArabic } from './stem.ts';

export interface Concept {
  id: string;
  /** A thing is sold, a brand (or model) names one, and a quality describes one. */
  kind: 'thing' | 'brand' | 'quality';
  category: string | undefined;
  /** The wider concepts: a Clio is a Renault, which is a car. */
  parents: string[];
}

export interface Form {
  label: string;
  stems: string[];
  concept: Concept;
  /** The form has other meanings ('portable', 'golf'), so in an ad it needs context. */
  weak: boolean;
  /** It is first listed in English, which brands are not. */
  english: boolean;
}

export interface Lexicon {
  concepts: Map<string, Concept>;
  /** By their stems, joined with spaces. */
  forms: Map<string, Form[]>;
  /** The forms of several words again, by the senses of those words. */
  formsBySense: Map<string, Form[]>;
  /** The senses that start a form of several words. */
  openers: Set<string>;
  /** Every stem that is spelt right, in a form or not. */
  known: Set<string>;
  /** The stems of forms, each with a spelling to show. */
  spellings: Map<string, string>;
  /** The Darija, Arabic and brand stems, by their consonants. */
  sounds: Map<string, { stem: string; sound: Sound }[]>;
}

/** In the lexicon a word that ends in one of these digits is Darija, unless it is a model code. */
const endsLikeDarija = (run: string) => /^\d?[a-z][a-z\d]*[a-z][379]$/.test(run) && run.length > 3;

const stemsOf = (text: string) => splitWords(text, endsLikeDarija).map((word) => word.stem);
const stopStems = new Set(stemsOf(STOP_WORDS));
const wishStems = new Set(stemsOf(WISH_WORDS));

export const isStopWord = (stem: string) => stopStems.has(stem);
/** Words such as 'cherche' or 'bghit', which say nothing of the thing wanted. */
export const isWishWord = (stem: string) => wishStems.has(stem);

const DARIJA_COLUMN = 3;

const listOf = (cell = '') => cell.split(',').flatMap((item) => item.trim() || []);
const idOf = (name: string) => foldedWords(name).join('_');

function addForm(lexicon: Lexicon, concept: Concept, written: string, column: number): void {
  const isBrand = concept.kind === 'brand';
  const [english, bySound] = [!isBrand && column === 0, column === (isBrand ? 0 : DARIJA_COLUMN)];
  const label = written.replace('?', '');
  const words = splitWords(label, endsLikeDarija).filter((word) => !isStopWord(word.stem));
  const stems = words.map((word) => word.stem);
  const key = stems.join(' ');
  const forms = lexicon.forms.get(key) ?? [];
  if (key && !forms.some((form) => form.concept === concept)) {
    lexicon.forms.set(key, [...forms, { label, stems, concept, english, weak: label !== written }]);
  }
  for (const { stem, start, end } of words) {
    lexicon.known.add(stem);
    if (!lexicon.spellings.has(stem)) lexicon.spellings.set(stem, label.slice(start, end));
    if (!bySound && !isArabic(stem)) continue;
    const sound = soundOf(stem);
    const alike = lexicon.sounds.get(sound.consonants) ?? [];
    if (alike.some((entry) => entry.stem === stem)) continue;
    lexicon.sounds.set(sound.consonants, [...alike, { stem, sound }]);
  }
}

/** Reads the rows described in lexicon/things.ts and lexicon/brands.ts. */
function addRows(lexicon: Lexicon, rows: string, kind: Concept['kind'], category?: string): void {
  const columns = kind === 'brand' ? 2 : 5;
  for (const row of rows.trim().split('\n')) {
    const cells = row.split('|').map((cell) => listOf(cell));
    const id = idOf(cells[0]?.[0] ?? '');
    if (lexicon.concepts.has(id)) throw new Error(`The lexicon has two rows named "${id}".`);
    const concept = { id, kind, category, parents: (cells[columns] ?? []).map(idOf) };
    lexicon.concepts.set(id, concept);
    for (const [column, forms] of cells.slice(0, columns).entries()) {
      for (const form of forms) addForm(lexicon, concept, form, column);
    }
  }
}

/** A word's one sure concept, or else itself: 'حقائب سفر' and 'شنطة سفر' are 'حقيبة سفر'. */
export function senseOf(stem: string, { forms }: Lexicon): string {
  const [form, other] = forms.get(stem) ?? [];
  return form && !form.weak && !other ? `#${form.concept.id}` : stem;
}

function build(): Lexicon {
  const lexicon: Lexicon = {
    concepts: new Map(),
    forms: new Map(),
    openers: new Set(),
    formsBySense: new Map(),
    known: new Set([...stemsOf(ORDINARY_WORDS), ...stopStems, ...wishStems]),
    spellings: new Map(),
    sounds: new Map(),
  };
  for (const [category, rows] of THINGS) addRows(lexicon, rows, 'thing', category);
  for (const [category, rows] of BRANDS) addRows(lexicon, rows, 'brand', category);
  addRows(lexicon, QUALITIES, 'quality');
  for (const forms of lexicon.forms.values()) {
    const senses = forms[0]?.stems.map((stem) => senseOf(stem, lexicon)) ?? [];
    const [first, second] = senses;
    if (!first || !second) continue;
    lexicon.formsBySense.set(senses.join(' '), forms);
    lexicon.openers.add(first);
  }
  return lexicon;
}

let built: Lexicon | undefined;

/** Built on first use, so that importing search costs nothing. */
export function lexicon(): Lexicon {
  built ??= build();
  return built;
}

/** Parents, their parents and so on, nearest first. */
export function ancestorsOf(concept: Concept): Concept[] {
  const parents = concept.parents.flatMap((id) => lexicon().concepts.get(id) ?? []);
  return [...parents, ...parents.flatMap(ancestorsOf)];
}
