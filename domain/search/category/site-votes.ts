import { OTHER_CATEGORY } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { branchOf } from '../lexicon-categories.ts';
import { type Mention, titleMentions } from '../mentions.ts';
import { readTitle } from '../read-text.ts';
import { categoriesAt } from '../site-words.ts';
import { leadTerm, subjectTerm, titleTerm } from '../terms.ts';
import { isUnlistedNoun } from '../title/phrase-kinds.ts';
import { WEIGHTS } from './lexicon-votes.ts';
import type { Vote } from './signs.ts';

/** For each of `termsToLookUp(title)`, how many of the site's newest ads with it are in each category. */
export type Filings = ReadonlyMap<string, ReadonlyMap<string, number>>;

const STAFF_WEIGHT = 30;
const FEWEST_FILINGS = 3;
/** From this many ads on, more of them add no weight. */
const ENOUGH_FILINGS = 6;
const MOST_WORDS_LOOKED_UP = 4;
/** What one ad of the site weighs, by the term that it shares with the title. */
const FILING_WEIGHTS = { thing: 2.5, brand: 1, firstNoun: 2, otherNoun: 0.5 };

function weighedTerms(mentions: Mention[]): [term: string, weight: number][] {
  const subjects = mentions
    .filter(({ isSubject }) => isSubject)
    .flatMap(({ concepts }) => concepts[0] ?? []);
  const thing = subjects.find(({ kind }) => kind === 'thing');
  const subject = thing ?? subjects.at(-1);
  const nouns = mentions
    .filter(({ phrase }) => isUnlistedNoun(phrase))
    .slice(0, MOST_WORDS_LOOKED_UP);
  const opener = mentions.find(
    (mention) => (mention.concepts[0] === thing && thing) || nouns.includes(mention),
  );
  const terms = nouns.map((noun): [string, number] => {
    const stem = noun.phrase.words[0]?.stem ?? '';
    return noun === opener
      ? [leadTerm(stem), FILING_WEIGHTS.firstNoun]
      : [titleTerm(stem), FILING_WEIGHTS.otherNoun];
  });
  if (subject) terms.push([subjectTerm(subject.id), FILING_WEIGHTS[thing ? 'thing' : 'brand']]);
  return terms;
}

/** The terms by which a site's own ads can tell where a title belongs. */
export const termsToLookUp = (title: string) =>
  weighedTerms(titleMentions(readTitle(title))).map(([term]) => term);

/**
 * Where sellers file such ads, once several agree. An added category counts threefold: sellers choose
 * it against the lexicon's suggestion, and the ads from before it existed speak against it.
 */
export function learntVotes(mentions: Mention[], filings: Filings): Vote[] {
  if (filings.size === 0) return [];
  return weighedTerms(mentions).flatMap(([term, weight]) => {
    const counts = [...(filings.get(term) ?? [])].filter(
      ([category]) => category !== OTHER_CATEGORY,
    );
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    return counts
      .filter(([, count]) => count >= FEWEST_FILINGS)
      .map(([category, count]): Vote => {
        const favour = branchOf(category) ? 1 : 3;
        const share = Math.min(1, (favour * count) / total);
        return [category, favour * weight * Math.min(count, ENOUGH_FILINGS) * share ** 2];
      });
  });
}

/** The search words that the staff gave a category outweigh the lexicon where they name the thing sold. */
export function staffVotes(market: Market, mentions: Mention[]): Vote[] {
  const phrases = mentions.map(({ phrase }) => phrase);
  const first = mentions.findIndex(({ isSubject, phrase }) => isSubject || isUnlistedNoun(phrase));
  return mentions.flatMap(({ isSubject, role }, at) => {
    const ids = role === 'motif' ? [] : categoriesAt(market, phrases.slice(at));
    const weight = at <= first || isSubject ? STAFF_WEIGHT : WEIGHTS.subject;
    return ids.map((id): Vote => [id, weight / ids.length]);
  });
}
