import type { Concept } from '../lexicon.ts';
import { branchOf } from '../lexicon-categories.ts';
import type { Phrase } from '../read-text.ts';
import { firstWord, isBrand, isThing, namesFirmly } from './phrase-kinds.ts';

/** Whether a weak word that opens a title has a rival: the next thing, a brand, or a reference ('CAT 330'). */
export function isContested(phrases: Phrase[], at: number, maker: Concept | undefined): boolean {
  const [phrase, ...rest] = phrases.slice(at);
  if (!phrase) return false;
  const [next] = rest[0]?.words ?? [];
  const isShort =
    /^[a-z]{1,3}$/.test(firstWord(phrase)) && !phrase.forms.some(({ french }) => french);
  const isReference = /^\d{3}/.test(next?.text ?? '') || rest[1]?.words[0]?.code;
  if (isShort && isReference && !next?.code) return true;
  const isRival = (concept: Concept | undefined) =>
    !phrase.forms.some((form) => branchOf(form.concept.category) === branchOf(concept?.category));
  const isForeign =
    !phrase.forms.some(({ french }) => french) && /^[a-z]+$/.test(firstWord(phrase));
  if (isForeign && rest.some((other) => namesFirmly(other, (it) => isBrand(it) && isRival(it))))
    return true;
  if (isForeign && maker && isRival(maker)) return true;
  const neighbour = rest.find(
    ({ forms }) => !forms.some(({ concept }) => concept.kind === 'quality'),
  );
  return (
    neighbour !== undefined && namesFirmly(neighbour, isThing) && !neighbour.words[0]?.doubtful
  );
}

/** Before another thing, 'porte' is no door: 'porte-serviettes', 'porte clés'. */
export const isHolder = (phrase: Phrase, next: Phrase | undefined) =>
  phrase.words.length === 1 &&
  firstWord(phrase) === 'porte' &&
  next !== undefined &&
  namesFirmly(next, (it) => isThing(it) && branchOf(it.category) !== 'property');
