import { ancestorsOf, type Concept, isModel, lexicon, productOf } from '../lexicon.ts';
import { branchOf } from '../lexicon-categories.ts';
import { isConjunction, type Phrase } from '../read-text.ts';
import {
  firstWord,
  isBrand,
  isLink,
  isThing,
  isUnlistedNoun,
  TARGET_WORDS,
  wordsOf,
} from './phrase-kinds.ts';

/**
 * The part that a phrase plays in an ad.
 * - `lead`: what the ad sells, named before anything else.
 * - `subject`: probably what it sells, though words that we do not know come first.
 * - `target`: what the thing sold goes with, as the car of 'Housse pour voiture'.
 * - `motif`: what a picture shows.
 * - `detail`: anything else.
 */
export type Role = 'lead' | 'subject' | 'target' | 'motif' | 'detail';

/** 'Bluetooth voiture' sells a gadget, and no car. */
const NOUNLIKE_QUALITIES = wordsOf('wifi bluetooth');
/** A device's title lists these among its figures: '8 Go RAM', 'écran 15 pouces'. */
const SPECIFICATIONS = wordsOf(
  'ram hard_drive monitor processor graphics_card battery keyboard webcam sim_card',
);
const ACCESSORY_CATEGORIES = wordsOf('vehicle-parts electronic-accessories repairs');

/** A short word after a model's number is more of its name: the 'lit' of 'P20 lit'. */
const LONGEST_TRIM = 4;

/** 'Voiture Dacia' sells a Dacia, while 'Jantes BMW' and 'Manette PS4' only fit their brand. */
function brandNames(brand: Concept, thing: Concept): boolean {
  const product = productOf(brand);
  if (!product)
    return !ACCESSORY_CATEGORIES.has(thing.category ?? '') || brand.category === thing.category;
  const isKin = ancestorsOf(brand).includes(thing) || ancestorsOf(thing).includes(product);
  return isKin || (thing.category === product.category && thing.category !== 'gaming');
}

/** English names the thing last ('car charger', 'iPhone case'), and so do makers ('BMW jantes'). */
function yieldsTo(phrase: Phrase, next: Phrase | undefined): boolean {
  const things = next?.forms.filter(({ concept, unlikely }) => isThing(concept) && !unlikely) ?? [];
  return phrase.forms.some(({ concept, english, weak }) =>
    things.some((thing) => {
      if (ancestorsOf(concept).includes(thing.concept) || SPECIFICATIONS.has(thing.concept.id)) {
        return false;
      }
      const sameBranch = branchOf(concept.category) === branchOf(thing.concept.category);
      const isEnglish = thing.english && !thing.french;
      if (!isBrand(concept)) return english && isEnglish && !(weak && thing.weak);
      return sameBranch && productOf(concept) && (isEnglish || (!isModel(concept) && !thing.weak));
    }),
  );
}

/** What a title has said before the phrase that is being read. */
export interface Progress {
  /** The thing that it sells, named or implied by a model. */
  sold?: Concept;
  maker?: Concept;
  /** The branches of the clue words so far, with undefined for a noun that we do not know. */
  nouns: (string | undefined)[];
  /** The role of whatever follows a 'pour' or an 'avec'. */
  link?: Role;
  hasFigure: boolean;
  hasYielded: boolean;
}

interface Title {
  phrases: Phrase[];
  filed: string | undefined;
  isDevice: boolean;
}

/** The thing is listed among a device's figures, or is the shop that sells it. */
function isAside(
  [phrase, next]: [Phrase, Phrase | undefined],
  thing: Concept,
  { maker, hasFigure }: Progress,
  { isDevice, filed }: Title,
): boolean {
  const branch = branchOf(thing.category);
  if (filed === thing.category) return false;
  if (maker?.category === 'computers' && branch !== 'electronics') return true;
  if (!hasFigure) return false;
  if (maker && branch !== branchOf(maker.category))
    return isDevice || branch === 'property' || firstWord(phrase).length <= LONGEST_TRIM;
  // No monitor is as small as a laptop's screen.
  const isSmallScreen =
    maker !== undefined && thing.id === 'monitor' && /^1[0-6]$/.test(next ? firstWord(next) : '');
  return isSmallScreen || (isDevice && SPECIFICATIONS.has(thing.id));
}

/** How sure we are that a thing or brand which may be the subject is so. */
function subjectRole(
  phrase: Phrase,
  concept: Concept,
  { nouns }: Progress,
  filed: string | undefined,
): Role {
  const { category } = (isBrand(concept) && productOf(concept)) || concept;
  const [branch, filedBranch] = [branchOf(category), branchOf(filed)];
  const isMaker = isBrand(concept) && !productOf(concept);
  const fitsIt =
    filed && ACCESSORY_CATEGORIES.has(filed) && branch === filedBranch && category !== filed;
  if (fitsIt && (isBrand(concept) ? !isMaker : branch === 'vehicles')) return 'target';
  // English puts its adjectives first, known to us or not.
  const isEnglish = phrase.forms.some(({ english, french, weak }) => english && !french && !weak);
  const isSure =
    (isEnglish || nouns.every((noun) => noun === branch && !isModel(concept))) &&
    (isMaker || !filedBranch || branch === filedBranch) &&
    !phrase.words.some((word) => word.doubtful);
  return isSure ? 'lead' : 'subject';
}

export function roleOf(at: number, own: Concept[], progress: Progress, title: Title): Role {
  const { sold, link, nouns, hasYielded } = progress;
  const [before, phrase, next] = [-1, 0, 1].map((step) => title.phrases[at + step]);
  const concept = own.find(isThing) ?? own.find(isBrand);
  if (!concept || !phrase) return 'detail';
  const asSubject = () => subjectRole(phrase, concept, progress, title.filed);
  if (sold && isBrand(concept)) {
    return link !== 'detail' && brandNames(concept, sold) ? asSubject() : (link ?? 'target');
  }
  if (link) return link;
  // Arabic writes its 'for' against the word: 'للسيارة'.
  if (firstWord(phrase).startsWith('لل') && (sold || nouns.length > 0)) return 'target';
  if (sold) {
    const isListed = before?.words.some(isConjunction) && sold.category === concept.category;
    return isListed && !progress.hasFigure ? 'subject' : 'detail';
  }
  if (isThing(concept) && isAside([phrase, next], concept, progress, title)) return 'detail';
  if (hasYielded || !yieldsTo(phrase, next)) return asSubject();
  progress.hasYielded = true;
  return 'target';
}

export function advance(
  progress: Progress,
  {
    phrase,
    concepts: [own],
    isSubject,
  }: { phrase: Phrase; concepts: Concept[]; isSubject: boolean },
  at: number,
): void {
  const [word] = phrase.words;
  if (!word) return;
  if (own && isSubject) {
    progress.sold ??= isThing(own) ? own : productOf(own);
    if (isBrand(own)) progress.maker ??= own;
  }
  if (at > 0 && /^\d/.test(word.text)) progress.hasFigure = true;
  if (isLink(phrase) && (progress.sold || progress.hasFigure || progress.nouns.length > 0)) {
    progress.link ??= TARGET_WORDS.has(word.text) ? 'target' : 'detail';
  }
  const isNoun = own
    ? NOUNLIKE_QUALITIES.has(own.id)
    : phrase.forms.length > 0 || isUnlistedNoun(phrase);
  if (isNoun && !progress.sold)
    progress.nouns.push(branchOf(lexicon().clues.get(word.known ?? '')));
}
