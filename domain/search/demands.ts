import { all, any, type Expression, NOTHING } from './expression.ts';
import { type Concept, isStopWord, isWishWord, lexicon } from './lexicon.ts';
import { isQuoted, meaningOf, type Phrase, type ReadWord } from './read-text.ts';
import { codeTerm, conceptTerm, filterTerm, meantTerm, motifTerm } from './terms.ts';
import { isSettled, type Vocabulary } from './vocabulary.ts';
import { completions, isUnfinished, otherSpellings } from './word-variants.ts';

/** One thing that a query asks for: as typed, and in any spelling or language. */
export interface Demand {
  typed: Expression;
  loose: Expression;
  /** The categories that its words name. Their ads meet it too, after those that hold the words. */
  categories?: Expression;
}

export const isFiller = ({ words: [word], forms }: Phrase) =>
  word !== undefined && forms.length === 0 && !word.code && isStopWord(word.stem);
export const isWish = ({ words: [word], forms }: Phrase) =>
  word !== undefined && forms.length === 0 && isWishWord(word.stem);
export const spokenWords = ({ words }: Phrase) =>
  words.length > 1 ? words.filter((word) => !isStopWord(word.stem)) : words;
const typedTerm = (word: ReadWord) => (word.code ? codeTerm(word.code) : word.stem);

function conceptsOfForm(key: string): Expression[] {
  return (lexicon().forms.get(key) ?? []).map(({ concept }) => conceptTerm(concept.id));
}

/** The vocabulary, and what the rest of the query adds to it. */
export interface QueryContext extends Vocabulary {
  text: string;
  /** The query names several things, so that one may be what another shows or serves. */
  takesMotifs: boolean;
}

/** In a query a word has all its meanings, but for the far-fetched: 'ram' is not a sheep. */
export function askedMeanings({ forms }: Phrase): Concept[] {
  const likely = forms.filter((form) => !form.unlikely);
  return (likely.length > 0 ? likely : forms).map((form) => form.concept);
}

function anySpelling(word: ReadWord, { rareWords, text }: QueryContext): Expression {
  if (word.code) return codeTerm(word.code);
  if (isQuoted(word, text)) return word.stem;
  const meant = word.known ? [word.known, meantTerm(word.known)] : [];
  const variants = isSettled(word) ? [] : otherSpellings(word, rareWords);
  return any([word.stem, word.joined ?? NOTHING, ...meant, ...variants]);
}

export function demandOf(phrase: Phrase, context: QueryContext): Demand {
  const words = spokenWords(phrase);
  const ids = askedMeanings(phrase).map(({ id }) => id);
  const deal = ids.find((id) => id === 'sale' || id === 'rent');
  if (deal) return { typed: filterTerm('attr deal', deal), loose: filterTerm('attr deal', deal) };
  const spelt = all(words.map((word) => anySpelling(word, context)));
  const motifs = context.takesMotifs ? ids.map(motifTerm) : [];
  const concepts = words.some((word) => word.code) ? [] : [...ids.map(conceptTerm), ...motifs];
  // Taken apart, the figures of '4x4' would find a BMW X4.
  const isOnePiece = concepts.length > 0 && words.some((word) => /^\d+$/.test(word.text));
  return {
    typed: all(words.map(typedTerm)),
    loose: any(isOnePiece ? concepts : [spelt, ...concepts]),
  };
}

/** Widens the last demand to what its word may become, alone or ending a form: 'machine à lav'. */
export function completeLast(
  demands: Demand[],
  phrases: Phrase[],
  { rareWords, text }: QueryContext,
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

/** What a run of phrases asks for, all together. */
export function demandOfAll(phrases: Phrase[], context: QueryContext): Demand {
  const demands = phrases.filter((phrase) => !isFiller(phrase)).map((it) => demandOf(it, context));
  return { typed: all(demands.map((it) => it.typed)), loose: all(demands.map((it) => it.loose)) };
}
