import type { Concept } from '../lexicon.ts';
import { branchOf } from '../lexicon-categories.ts';
import { isConjunction, type Phrase } from '../read-text.ts';
import { isLink, isThing, isUnlistedNoun, namesFirmly, wordsOf } from './phrase-kinds.ts';

/** The words around one of these say what it shows. The first two may come after their title. */
const TITLED_PICTURES = wordsOf('painting folding_screen');
const PICTURES = new Set([...TITLED_PICTURES, ...wordsOf('poster frame sticker wallpaper')]);

export const isPicture = ({ id }: Concept) => PICTURES.has(id);

/** The picture that a title sells, which a picture's own title may come before. */
export function pictureOf(phrases: Phrase[], filed: string | undefined): Phrase | undefined {
  if (filed && !['home', 'leisure'].includes(branchOf(filed) ?? '')) return undefined;
  const at = phrases.findIndex((phrase) => namesFirmly(phrase, isPicture));
  const [before, picture] = [phrases[at - 1], phrases[at]];
  if (!before || !picture) return picture;
  const followsItsTitle = namesFirmly(picture, ({ id }) => TITLED_PICTURES.has(id));
  const isFirst = phrases
    .slice(0, at)
    .every((phrase) => !isUnlistedNoun(phrase) && !namesFirmly(phrase, isThing));
  return isFirst || (followsItsTitle && !isLink(before) && !before.words.some(isConjunction))
    ? picture
    : undefined;
}
