import { CATEGORIES } from '#domain/categories/categories.ts';
import type { Reading } from '#domain/listings/search-query.ts';
import {
  all,
  any,
  distinct,
  EVERYTHING,
  type Expression,
  mapTerms,
  NOTHING,
} from './expression.ts';
import { type Concept, isStopWord, isWishWord, lexicon } from './lexicon.ts';
import { branchOf } from './lexicon-categories.ts';
import { isPicture, isUnlistedNoun, titleMentions } from './mentions.ts';
import { placeAt } from './query-place.ts';
import {
  isQuoted,
  meaningOf,
  type Phrase,
  type ReadWord,
  readProse,
  readQuery,
} from './read-text.ts';
import {
  codeTerm,
  conceptTerm,
  filterTerm,
  isFilterTerm,
  leadTerm,
  meantTerm,
  motifTerm,
  subjectTerm,
  titleTerm,
} from './terms.ts';
import { completions, isUnfinished, otherSpellings } from './word-variants.ts';

/** What the store adds to the lexicon. */
export interface Vocabulary {
  /** The ads' words that the lexicon lacks; those that share a lookup key with the query suffice. */
  rareWords: ReadonlySet<string>;
  /** The admins' groups of words and phrases that mean the same. */
  synonyms: readonly (readonly string[])[];
  /** Whether the last word may be unfinished. */
  complete: boolean;
}

export interface TextPlan {
  match: Expression;
  /** Best first. A match ranks by the first one that holds for it; the last always does. */
  ranks: Expression[];
  place: string | undefined;
  readings: Reading[];
}

/** One thing that the query asks for: as typed, and in any spelling or language. */
interface Demand {
  typed: Expression;
  loose: Expression;
}

const LONGEST_SYNONYM = 4;
const MOST_DEMANDS = 16;
/** In 'Tapis de Rabat' the city is a style; in 'Villa à 20 min de Rabat' it is not the place. */
const MOVABLE_GOODS = CATEGORIES.map(({ id }) => id).filter(
  (id) => !['property', 'vehicles', 'jobs', 'services'].includes(id),
);

/** For 's21' or 'c220', what bears that name comes before what fits it. */
const SOLD_BY_MODEL = ['phones', 'computers', 'tablets', 'cars', 'motorcycles'];

const isFiller = ({ words: [word], forms }: Phrase) =>
  word !== undefined && forms.length === 0 && !word.code && isStopWord(word.stem);
const isWish = ({ words: [word], forms }: Phrase) =>
  word !== undefined && forms.length === 0 && isWishWord(word.stem);
const spokenWords = ({ words }: Phrase) =>
  words.length > 1 ? words.filter((word) => !isStopWord(word.stem)) : words;
const typedTerm = (word: ReadWord) => (word.code ? codeTerm(word.code) : word.stem);
const inTitle = (expression: Expression) =>
  mapTerms(expression, (term) => (isFilterTerm(term) ? term : titleTerm(term)));

function conceptsOfForm(key: string): Expression[] {
  return (lexicon().forms.get(key) ?? []).map(({ concept }) => conceptTerm(concept.id));
}

/** The vocabulary, and what the rest of the query adds to it. */
interface Context extends Vocabulary {
  text: string;
  asksForPicture: boolean;
}

/** In a query a word has all its meanings, but for the far-fetched: 'ram' is not a sheep. */
function meaningsOf({ forms }: Phrase): Concept[] {
  const likely = forms.filter((form) => !form.unlikely);
  return (likely.length > 0 ? likely : forms).map((form) => form.concept);
}

function anySpelling(word: ReadWord, { rareWords, text }: Context): Expression {
  if (word.code) return codeTerm(word.code);
  if (isQuoted(word, text)) return word.stem;
  const meant = word.known ? [word.known, meantTerm(word.known)] : [];
  return any([word.stem, word.joined ?? NOTHING, ...meant, ...otherSpellings(word, rareWords)]);
}

function demandOf(phrase: Phrase, context: Context): Demand {
  const words = spokenWords(phrase);
  const ids = meaningsOf(phrase).map(({ id }) => id);
  const deal = ids.find((id) => id === 'sale' || id === 'rent');
  if (deal) return { typed: filterTerm('attr deal', deal), loose: filterTerm('attr deal', deal) };
  const spelt = all(words.map((word) => anySpelling(word, context)));
  const motifs = context.asksForPicture ? ids.map(motifTerm) : [];
  const concepts = words.some((word) => word.code) ? [] : [...ids.map(conceptTerm), ...motifs];
  // Taken apart, the figures of '4x4' would find a BMW X4.
  const isOnePiece = concepts.length > 0 && words.some((word) => /^\d+$/.test(word.text));
  return {
    typed: all(words.map(typedTerm)),
    loose: any(isOnePiece ? concepts : [spelt, ...concepts]),
  };
}

function placeDemand(id: string, name: Phrase[]): Demand {
  const city = filterTerm('city', id);
  const named = all(name.flatMap(spokenWords).map((word) => titleTerm(word.stem)));
  const goods = any(MOVABLE_GOODS.map((category) => filterTerm('category', category)));
  return { typed: city, loose: any([city, all([named, goods])]) };
}

const senseOf = (phrases: Phrase[]) =>
  phrases
    .filter((phrase) => !isFiller(phrase))
    .map(({ words, forms }) =>
      words.some((word) => word.guessed) || forms.length === 0
        ? words.map((word) => word.stem).join(' ')
        : conceptTerm(forms[0]?.concept.id ?? ''),
    )
    .join(' ');

function synonymAt(phrases: Phrase[], groups: Phrase[][][], context: Context) {
  const demands = (text: Phrase[]) =>
    text.filter((phrase) => !isFiller(phrase)).map((phrase) => demandOf(phrase, context));
  for (let length = Math.min(LONGEST_SYNONYM, phrases.length); length > 0; length -= 1) {
    const span = phrases.slice(0, length);
    const sense = senseOf(span);
    const alike = groups.filter((group) => group.some((text) => senseOf(text) === sense)).flat();
    if (!sense || alike.length === 0) continue;
    const loose = any([span, ...alike].map((text) => all(demands(text).map((it) => it.loose))));
    return { length, demand: { typed: all(demands(span).map((it) => it.typed)), loose } };
  }
  return undefined;
}

/** Widens the last demand to what its word may become, alone or ending a form: 'machine à lav'. */
function completeLast(
  demands: Demand[],
  phrases: Phrase[],
  { rareWords, text }: Context,
): Demand[] {
  const [before, last] = [demands.at(-2), demands.at(-1)];
  const word = phrases.at(-1)?.words.at(-1);
  if (!last || !word || phrases.at(-1)?.words.length !== 1) return demands;
  if (!isUnfinished(word, rareWords) || isQuoted(word, text)) return demands;
  const endings = completions(word, rareWords);
  const loose = any([last.loose, ...endings, ...endings.flatMap(conceptsOfForm)]);
  const previous = phrases.slice(0, -1).findLast((phrase) => !isFiller(phrase));
  const start = previous ? spokenWords(previous).map(meaningOf).join(' ') : '';
  const longer = endings.flatMap((ending) => conceptsOfForm(`${start} ${ending}`));
  if (!before || longer.length === 0) return [...demands.slice(0, -1), { ...last, loose }];
  const joined = any([all([before.loose, loose]), ...longer]);
  return [...demands.slice(0, -2), { typed: all([before.typed, last.typed]), loose: joined }];
}

/** What the query is after: the case of 'coque iphone', in any of its meanings. */
function soughtIn(phrases: Phrase[]): { concepts: Concept[]; word: string | undefined } {
  const names = (kind: Concept['kind']) => (phrase: Phrase) =>
    meaningsOf(phrase).some((concept) => concept.kind === kind);
  const subjects = titleMentions(phrases).flatMap(({ phrase, isSubject }) =>
    isSubject ? phrase : [],
  );
  const sought =
    subjects.find(names('thing')) ??
    subjects.at(-1) ??
    phrases.find(names('thing')) ??
    phrases.find(names('brand'));
  const noun = phrases.find((phrase) => phrase === sought || isUnlistedNoun(phrase));
  return {
    concepts: sought ? meaningsOf(sought) : [],
    word: noun === sought ? undefined : noun?.words[0]?.stem,
  };
}

/** An ad for the thing comes before one for what goes with it, whichever language either is in. */
function ranksOf(demands: Demand[], phrases: Phrase[]): Expression[] {
  const typed = all(demands.map((demand) => demand.typed));
  const titles = [inTitle(typed), inTitle(all(demands.map((demand) => demand.loose)))];
  const { concepts, word } = soughtIn(phrases);
  const leads = any([...concepts.map(({ id }) => id), ...(word ? [word] : [])].map(leadTerm));
  const isSubject = any(concepts.map(({ id }) => subjectTerm(id)));
  const branches = concepts.flatMap(({ category }) => branchOf(category) ?? []);
  const isModelAlone =
    concepts.length === 0 && phrases.some(({ words }) => words.some(({ code }) => code));
  const kin = isModelAlone ? SOLD_BY_MODEL : branches;
  const goesWithIt = any(kin.map((category) => filterTerm('category', category)));
  return [
    ...[leads, isSubject].flatMap((role) => titles.map((title) => all([title, role]))),
    isSubject,
    ...[goesWithIt, EVERYTHING].flatMap((kin) => titles.map((title) => all([title, kin]))),
    typed,
  ];
}

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The place goes with the 'à' or 'f' that leads to it. */
function placeReading(
  id: string,
  phrases: Phrase[],
  at: number,
  length: number,
  text: string,
): Reading {
  const before = phrases[at - 1];
  const start = (before && isFiller(before) ? before : phrases[at])?.words[0]?.start;
  const end = phrases[at + length - 1]?.words.at(-1)?.end;
  return { kind: 'place', value: id, without: tidy(`${text.slice(0, start)} ${text.slice(end)}`) };
}

function spellingReadings({ words }: Phrase, { text, complete, rareWords }: Context): Reading[] {
  return words.flatMap((word) => {
    const value = word.guessed && lexicon().spellings.get(word.known ?? '');
    const isBeingTyped =
      complete &&
      word.end === text.trimEnd().length &&
      isUnfinished(word, rareWords) &&
      word.known?.startsWith(word.text);
    if (!value || isBeingTyped) return [];
    const [before, typed, after] = [
      text.slice(0, word.start),
      text.slice(word.start, word.end),
      text.slice(word.end),
    ];
    return { kind: 'spelling', value, typed, without: tidy(`${before}"${typed}"${after}`) };
  });
}

/** What the words of a query ask for, and how to rank what they find. */
export function planText(text: string, vocabulary: Vocabulary): TextPlan {
  const none = { place: undefined, readings: [] };
  if (!text.trim()) return { match: EVERYTHING, ranks: [EVERYTHING], ...none };
  const phrases = readQuery(text, vocabulary.rareWords);
  const asksForPicture = phrases.some((phrase) => meaningsOf(phrase).some(isPicture));
  const context = { ...vocabulary, text, asksForPicture };
  const onlyFillers = phrases.every((phrase) => isFiller(phrase) || isWish(phrase));
  const synonyms = vocabulary.synonyms.map((group) => group.map(readProse));
  let demands: Demand[] = [];
  const places: (Demand & { id: string })[] = [];
  const readings: Reading[] = [];

  for (let at = 0; at < phrases.length && demands.length < MOST_DEMANDS; ) {
    const rest = phrases.slice(at);
    const [phrase] = rest;
    const synonym = synonymAt(rest, synonyms, context);
    const place = synonym ? undefined : placeAt(rest, text);
    if (synonym) demands.push(synonym.demand);
    else if (place) {
      places.push({ id: place.id, ...placeDemand(place.id, rest.slice(0, place.length)) });
      readings.push(placeReading(place.id, phrases, at, place.length, text));
    } else if (phrase && (onlyFillers || !(isFiller(phrase) || isWish(phrase)))) {
      demands.push(demandOf(phrase, context));
      readings.push(...spellingReadings(phrase, context));
      if (rest.length === 1 && vocabulary.complete)
        demands = completeLast(demands, phrases, context);
    }
    at += synonym?.length ?? place?.length ?? 1;
  }
  if (demands.length + places.length === 0) return { match: NOTHING, ranks: [], ...none };

  const inPlace = places.length > 0 ? any(places.map((place) => place.typed)) : EVERYTHING;
  const nearPlace = places.length > 0 ? any(places.map((place) => place.loose)) : EVERYTHING;
  const ranks = [...ranksOf(demands, phrases), EVERYTHING].map((rank) => all([rank, inPlace]));
  return {
    match: all([all(demands.map((demand) => demand.loose)), nearPlace]),
    ranks: distinct([...ranks, EVERYTHING]).filter((rank) => rank !== NOTHING),
    place: places[0]?.id,
    readings,
  };
}
