import { foldedWords } from '#domain/text/fold.ts';
import { BRANDS } from './lexicon/brands.ts';
import { CLUES } from './lexicon/clues.ts';
import { NEUTRAL_WORDS, ORDINARY_WORDS, STOP_WORDS, WISH_WORDS } from './lexicon/plain-words.ts';
import { QUALITIES } from './lexicon/qualities.ts';
import { THINGS } from './lexicon/things.ts';
import { asSaidInFrench, type Sound, soundOf } from './sound.ts';
import { splitWords } from './split-words.ts';
import { isArabic } from './stem.ts';

export interface Concept {
  id: string;
  /** Its first spelling, which for a brand or a model is its name. */
  name: string;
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
  /** Its other meanings are the usual ones ('ram', 'ac'), so even a title's first word needs context. */
  unlikely: boolean;
  /** It is first listed in English, which brands are not. */
  english: boolean;
  french: boolean;
  /** It is Darija in Latin letters alone, and so takes no French ending: 'mèches' is not 'mech'. */
  darija: boolean;
}

export interface SoundEntry {
  stem: string;
  sound: Sound;
  /** A brand or a French word, which Darija spells by ear. */
  borrowed: boolean;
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
  /** The Darija, Arabic, brand and long French stems, by their consonants. */
  sounds: Map<string, SoundEntry[]>;
  /** The category that a word points to without naming a thing: 'xeon', 'titré'. */
  clues: Map<string, string>;
}

/** In the lexicon a word that ends in one of these digits is Darija, unless it is a model code. */
const endsLikeDarija = (run: string) => /^\d?[a-z][a-z\d]*[a-z][379]$/.test(run) && run.length > 3;

const stemsOf = (text: string) => splitWords(text, endsLikeDarija).map((word) => word.stem);
const stopStems = new Set(stemsOf(STOP_WORDS));
const wishStems = new Set(stemsOf(WISH_WORDS));
const neutralStems = new Set(stemsOf(NEUTRAL_WORDS));

export const isStopWord = (stem: string) => stopStems.has(stem);
/** Words such as 'cherche' or 'bghit', which say nothing of the thing wanted. */
export const isWishWord = (stem: string) => wishStems.has(stem);
/** Words such as 'joli' or 'lot', which may stand before the thing that a title sells. */
export const isNeutralWord = (stem: string) => neutralStems.has(stem);

const [ENGLISH_COLUMN, FRENCH_COLUMN, DARIJA_COLUMN] = [0, 1, 3];
const SHORTEST_CORRECTED_CLUE = 6;
const SHORTEST_HEARD = 5;
const FEWEST_FRENCH_CONSONANTS = 4;
/** Such a word is nearly always a French word or an abbreviation as well: 'car', 'van', 'dar'. */
const SHORT_LATIN_WORD = /^(?=.*[aeiou])[a-z]{1,3}$/;

const listOf = (cell = '') => cell.split(',').flatMap((item) => item.trim() || []);
const idOf = (name: string) => foldedWords(name).join('_');

function addSound({ sounds }: Lexicon, entry: SoundEntry): void {
  const alike = sounds.get(entry.sound.consonants) ?? [];
  if (alike.some(({ stem }) => stem === entry.stem)) return;
  sounds.set(entry.sound.consonants, [...alike, entry]);
}

function addForm(lexicon: Lexicon, concept: Concept, written: string, column: number): void {
  const isBrand = concept.kind === 'brand';
  const english = !isBrand && column === ENGLISH_COLUMN;
  const french = !isBrand && column === FRENCH_COLUMN;
  const label = written.replaceAll('?', '');
  const words = splitWords(label, endsLikeDarija).filter((word) => !isStopWord(word.stem));
  const stems = words.map((word) => word.stem);
  const key = stems.join(' ');
  const forms = lexicon.forms.get(key) ?? [];
  const listed = forms.find((form) => form.concept === concept);
  const isShort = concept.kind === 'thing' && !french && SHORT_LATIN_WORD.test(key);
  const [weak, unlikely] = [label !== written || isShort, written.endsWith('??')];
  if (listed && french && !listed.french) Object.assign(listed, { french, weak, unlikely });
  if (listed && column !== DARIJA_COLUMN) listed.darija = false;
  if (key && !listed) {
    const darija = column === DARIJA_COLUMN && key === label;
    const form = { label, stems, concept, english, french, darija, weak, unlikely };
    lexicon.forms.set(key, [...forms, form]);
  }
  for (const { stem, start, end } of words) {
    lexicon.known.add(stem);
    if (!lexicon.spellings.has(stem)) lexicon.spellings.set(stem, label.slice(start, end));
    if (weak && stem.length < SHORTEST_HEARD) continue;
    if (isBrand || column === DARIJA_COLUMN || isArabic(stem)) {
      addSound(lexicon, { stem, sound: soundOf(stem), borrowed: isBrand });
    } else if (french) {
      const sound = soundOf(asSaidInFrench(label.slice(start, end)));
      const isLong = sound.consonants.length >= FEWEST_FRENCH_CONSONANTS;
      if (isLong) addSound(lexicon, { stem, sound, borrowed: true });
    }
  }
}

/** Reads the rows described in lexicon/things.ts and lexicon/brands.ts. */
function addRows(lexicon: Lexicon, rows: string, kind: Concept['kind'], category?: string): void {
  const columns = kind === 'brand' ? 2 : 5;
  for (const row of rows.trim().split('\n')) {
    const cells = row.split('|').map((cell) => listOf(cell));
    const name = cells[0]?.[0]?.replaceAll('?', '') ?? '';
    const id = idOf(name);
    if (lexicon.concepts.has(id)) throw new Error(`The lexicon has two rows named "${id}".`);
    const concept = { id, name, kind, category, parents: (cells[columns] ?? []).map(idOf) };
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
    known: new Set([...stemsOf(ORDINARY_WORDS), ...stopStems, ...wishStems, ...neutralStems]),
    spellings: new Map(),
    sounds: new Map(),
    clues: new Map(),
  };
  for (const [category, rows] of THINGS) addRows(lexicon, rows, 'thing', category);
  for (const [category, rows] of BRANDS) addRows(lexicon, rows, 'brand', category);
  addRows(lexicon, QUALITIES, 'quality');
  for (const [category, words] of Object.entries(CLUES)) {
    for (const { stem, start, end } of splitWords(words, endsLikeDarija)) {
      lexicon.known.add(stem);
      lexicon.clues.set(stem, category);
      if (stem.length < SHORTEST_CORRECTED_CLUE || lexicon.spellings.has(stem)) continue;
      lexicon.spellings.set(stem, words.slice(start, end));
    }
  }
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

const ancestors = new Map<Concept, Concept[]>();

/** Parents, their parents and so on, nearest first. */
export function ancestorsOf(concept: Concept): Concept[] {
  const known = ancestors.get(concept);
  if (known) return known;
  const parents = concept.parents.flatMap((id) => lexicon().concepts.get(id) ?? []);
  const found = [...parents, ...parents.flatMap(ancestorsOf)];
  ancestors.set(concept, found);
  return found;
}

/** What a brand or a model stands for on its own: a Dacia is a car, while a Samsung may be anything. */
export const productOf = (brand: Concept) =>
  ancestorsOf(brand).find(({ kind }) => kind === 'thing');

export const isModel = (concept: Concept) =>
  concept.kind === 'brand' && ancestorsOf(concept).some(({ kind }) => kind === 'brand');
