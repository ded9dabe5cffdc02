import { CATEGORIES } from '#domain/categories/categories.ts';
import { all, any, EVERYTHING, type Expression, mapTerms, NOTHING } from './expression.ts';
import { isStopWord, isWishWord, lexicon } from './lexicon.ts';
import { placeAt } from './query-place.ts';
import { meaningOf, type Phrase, type ReadWord, readProse, readQuery } from './read-text.ts';
import {
  codeTerm,
  conceptTerm,
  filterTerm,
  isFilterTerm,
  meantTerm,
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

function anySpelling(word: ReadWord, { rareWords }: Vocabulary): Expression {
  if (word.code) return codeTerm(word.code);
  const meant = word.known ? [word.known, meantTerm(word.known)] : [];
  return any([word.stem, ...meant, ...otherSpellings(word, rareWords)]);
}

function demandOf(phrase: Phrase, vocabulary: Vocabulary): Demand {
  const words = spokenWords(phrase);
  const ids = phrase.forms.map(({ concept }) => concept.id);
  const deal = ids.find((id) => id === 'sale' || id === 'rent');
  if (deal) return { typed: filterTerm('attr deal', deal), loose: filterTerm('attr deal', deal) };
  const spelt = all(words.map((word) => anySpelling(word, vocabulary)));
  const concepts = words.some((word) => word.code) ? [] : ids.map(conceptTerm);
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

function synonymAt(phrases: Phrase[], groups: Phrase[][][], vocabulary: Vocabulary) {
  const demands = (text: Phrase[]) =>
    text.filter((phrase) => !isFiller(phrase)).map((phrase) => demandOf(phrase, vocabulary));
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
function completeLast(demands: Demand[], phrases: Phrase[], { rareWords }: Vocabulary): Demand[] {
  const [before, last] = [demands.at(-2), demands.at(-1)];
  const word = phrases.at(-1)?.words.at(-1);
  if (!last || !word || phrases.at(-1)?.words.length !== 1) return demands;
  if (!isUnfinished(word, rareWords)) return demands;
  const endings = completions(word, rareWords);
  const loose = any([last.loose, ...endings, ...endings.flatMap(conceptsOfForm)]);
  const previous = phrases.slice(0, -1).findLast((phrase) => !isFiller(phrase));
  const start = previous ? spokenWords(previous).map(meaningOf).join(' ') : '';
  const longer = endings.flatMap((ending) => conceptsOfForm(`${start} ${ending}`));
  if (!before || longer.length === 0) return [...demands.slice(0, -1), { ...last, loose }];
  const joined = any([all([before.loose, loose]), ...longer]);
  return [...demands.slice(0, -2), { typed: all([before.typed, last.typed]), loose: joined }];
}

/** What the words of a query ask for, and how to rank what they find. */
export function planText(text: string, vocabulary: Vocabulary): TextPlan {
  if (!text.trim()) return { match: EVERYTHING, ranks: [EVERYTHING], place: undefined };
  const phrases = readQuery(text, vocabulary.rareWords);
  const onlyFillers = phrases.every((phrase) => isFiller(phrase) || isWish(phrase));
  const synonyms = vocabulary.synonyms.map((group) => group.map(readProse));
  let demands: Demand[] = [];
  const places: (Demand & { id: string })[] = [];

  for (let at = 0; at < phrases.length && demands.length < MOST_DEMANDS; ) {
    const rest = phrases.slice(at);
    const [phrase] = rest;
    const synonym = synonymAt(rest, synonyms, vocabulary);
    const place = synonym ? undefined : placeAt(rest, text);
    at += synonym?.length ?? place?.length ?? 1;
    if (synonym) demands.push(synonym.demand);
    else if (place)
      places.push({ id: place.id, ...placeDemand(place.id, rest.slice(0, place.length)) });
    else if (phrase && (onlyFillers || !(isFiller(phrase) || isWish(phrase)))) {
      demands.push(demandOf(phrase, vocabulary));
      if (at === phrases.length && vocabulary.complete) {
        demands = completeLast(demands, phrases, vocabulary);
      }
    }
  }
  if (demands.length + places.length === 0) return { match: NOTHING, ranks: [], place: undefined };

  const typed = all(demands.map((demand) => demand.typed));
  const loose = all(demands.map((demand) => demand.loose));
  const inPlace = places.length > 0 ? any(places.map((place) => place.typed)) : EVERYTHING;
  const nearPlace = places.length > 0 ? any(places.map((place) => place.loose)) : EVERYTHING;
  const named = phrases.flatMap(({ forms }) => forms.map((form) => form.concept));
  const things = named.filter(({ kind }) => kind === 'thing');
  const subjects = things.length > 0 ? things : named.filter(({ kind }) => kind === 'brand');
  const isSubject = any(subjects.map(({ id }) => subjectTerm(id)));
  const ranks = [
    all([inTitle(typed), isSubject]),
    inTitle(typed),
    all([inTitle(loose), isSubject]),
    inTitle(loose),
    isSubject,
    typed,
    ...(places.length > 0 ? [EVERYTHING] : []),
  ].map((rank) => all([rank, inPlace]));
  return {
    match: all([loose, nearPlace]),
    ranks: [...ranks.filter((rank) => rank !== NOTHING), EVERYTHING],
    place: places[0]?.id,
  };
}
