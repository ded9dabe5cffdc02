import { ancestorsOf, type Concept } from './lexicon.ts';
import { branchOf } from './lexicon-categories.ts';
import { meaningsOf, surroundingsOf } from './meanings.ts';
import type { Phrase } from './read-text.ts';
import { isBrand, isDeviceFigure } from './title/phrase-kinds.ts';
import { pictureOf } from './title/pictures.ts';
import { isContested, isHolder } from './title/rivals.ts';
import { advance, type Progress, type Role, roleOf } from './title/roles.ts';

/** A phrase of an ad with what it means there. */
export interface Mention {
  phrase: Phrase;
  /** Its own concepts first, then the wider ones that follow from them. */
  concepts: Concept[];
  role: Role;
  isSubject: boolean;
}

function mention(phrase: Phrase, own: Concept[], role: Role): Mention {
  const isSubject = role === 'lead' || role === 'subject';
  if (own.length === 0) return { phrase, concepts: own, role, isSubject };
  // A brand implies its usual product ('Dacia', a car) only where that is what the ad sells.
  const impliesProduct = isSubject && own.length === 1;
  const wider = own.flatMap((concept) =>
    ancestorsOf(concept).filter((it) => !isBrand(concept) || isBrand(it) || impliesProduct),
  );
  return { phrase, concepts: [...own, ...wider], role, isSubject };
}

/** What each phrase of the prose below a title means, in an ad of this category. */
export function proseMentions(phrases: Phrase[], category: string): Mention[] {
  const surroundings = surroundingsOf(phrases, category);
  const place = { opens: false, contested: false };
  return phrases.map((phrase) =>
    mention(phrase, meaningsOf(phrase, surroundings, place), 'detail'),
  );
}

/** In an ad that is not about animals, one that is named is a pattern or a brand: 'Pyjama lapin'. */
function isOrnament([own]: Concept[], role: Role, filed: string | undefined): boolean {
  const branch = branchOf(filed);
  return (
    role === 'detail' &&
    branchOf(own?.category) === 'animals' &&
    branch !== undefined &&
    branch !== 'animals'
  );
}

/** What each phrase of a title means in an ad of this category, and which of them the ad sells. */
export function titleMentions(phrases: Phrase[], category?: string): Mention[] {
  const surroundings = surroundingsOf(phrases, category);
  const { filed } = surroundings;
  const picture = pictureOf(phrases, filed);
  const isDevice = phrases.some((phrase, at) => isDeviceFigure(phrase, phrases[at + 1]));
  const progress: Progress = { nouns: [], hasFigure: false, hasYielded: false };

  return phrases.map((phrase, at) => {
    // An English title ends with its noun: 'Ceiling fan', 'King size bed'.
    const endsInEnglish =
      at === phrases.length - 1 && phrase.forms.some(({ english, french }) => english && !french);
    const isFirstNoun = progress.nouns.length === 0 || (endsInEnglish && !progress.maker);
    const opens = !picture && !progress.sold && !progress.link && isFirstNoun;
    const isWeak = opens && phrase.forms.some(({ weak }) => weak);
    // After one maker, a weak word is no model of another: 'Acer Nitro' is not a scooter.
    const isRivalModel =
      isWeak && progress.maker && phrase.forms.every(({ concept }) => isBrand(concept));
    const contested = Boolean(isRivalModel) || (isWeak && isContested(phrases, at, progress.maker));
    const own = isHolder(phrase, phrases[at + 1])
      ? []
      : meaningsOf(phrase, surroundings, { opens, contested });
    const isShown = picture && own.some(({ kind }) => kind !== 'quality');
    const pictureRole = phrase === picture ? 'lead' : 'motif';
    const role = isShown ? pictureRole : roleOf(at, own, progress, { phrases, filed, isDevice });
    const found = mention(phrase, own, isOrnament(own, role, filed) ? 'motif' : role);
    // 'Note' is a Xiaomi only until another maker is named.
    if (isRivalModel && progress.maker && !found.concepts.includes(progress.maker))
      found.concepts = own;
    advance(progress, found, at);
    return found;
  });
}
