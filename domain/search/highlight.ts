import { termsIn } from './expression.ts';
import { isStopWord } from './lexicon.ts';
import { termsOfMention } from './listing-terms.ts';
import { titleMentions } from './mentions.ts';
import type { TextPlan } from './plan-text.ts';
import { readTitle } from './read-text.ts';

/** The parts of a title that answer the query, as positions: never as markup. */
export function highlightRanges(title: string, plan: TextPlan): [start: number, end: number][] {
  const wanted = new Set(termsIn(plan.match));
  return titleMentions(readTitle(title)).flatMap((mention) => {
    const { words } = mention.phrase;
    // A Clio answers 'voiture', but marking it would puzzle: only a word's own meaning counts.
    const concepts = mention.concepts.slice(0, 1);
    const answers = (some: typeof words, meanings: typeof concepts) =>
      termsOfMention({ ...mention, phrase: { words: some, forms: [] }, concepts: meanings }).some(
        (term) => wanted.has(term),
      );
    const [first, last] = [words[0], words.at(-1)];
    if (first && last && answers([], concepts)) return [[first.start, last.end]];
    return words
      .filter((word) => !isStopWord(word.stem) && answers([word], []))
      .map((word): [number, number] => [word.start, word.end]);
  });
}
