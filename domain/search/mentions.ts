import {
  ancestorsOf,
  type Concept,
  isModel,
  isNeutralWord,
  isStopWord,
  isWishWord,
  lexicon,
  productOf,
} from './lexicon.ts';
import { branchOf } from './lexicon-categories.ts';
import { meaningsOf, surroundingsOf } from './meanings.ts';
import { isConjunction, type Phrase } from './read-text.ts';
import { isPlaceWord } from './recognise-word.ts';

/**
 * The part that a phrase plays in an ad.
 * - `lead`: what the ad sells, named before anything else.
 * - `subject`: probably what it sells, though words that we do not know come first.
 * - `target`: what the thing sold goes with, as the car of 'Housse pour voiture'.
 * - `motif`: what a picture shows.
 * - `detail`: anything else.
 */
export type Role = 'lead' | 'subject' | 'target' | 'motif' | 'detail';

/** A phrase of an ad with what it means there. */
export interface Mention {
  phrase: Phrase;
  /** Its own concepts first, then the wider ones that follow from them. */
  concepts: Concept[];
  role: Role;
  isSubject: boolean;
}

const wordsOf = (text: string) => new Set(text.split(' '));
/** After a noun, these say what it is for or part of. */
const TARGET_WORDS = wordsOf(
  'pour for de du des dyal dial diyal dyl nta3 ta3 anti contre ديال ديل ل',
);
/** These start what comes with the thing sold, or where it is. */
const EXTRA_WORDS = wordsOf('avec with m3a sans au sur dans chez pres مع بدون في قرب');
/** The words around one of these say what it shows. The first two may come after their title. */
const TITLED_PICTURES = wordsOf('painting folding_screen');
const PICTURES = new Set([...TITLED_PICTURES, ...wordsOf('poster frame sticker wallpaper')]);
/** 'Bluetooth voiture' sells a gadget, and no car. */
const NOUNLIKE_QUALITIES = wordsOf('wifi bluetooth');
/** A device's title lists these among its figures: '8 Go RAM', 'écran 15 pouces'. */
const SPECIFICATIONS = wordsOf(
  'ram hard_drive monitor processor graphics_card battery keyboard webcam sim_card',
);
const ACCESSORY_CATEGORIES = wordsOf('vehicle-parts electronic-accessories repairs');

/** A short word after a model's number is more of its name: the 'lit' of 'P20 lit'. */
const LONGEST_TRIM = 4;

export const isPicture = ({ id }: Concept) => PICTURES.has(id);
const isThing = ({ kind }: Concept) => kind === 'thing';
const isBrand = ({ kind }: Concept) => kind === 'brand';
const firstWord = ({ words }: Phrase) => words[0]?.text ?? '';
const namesFirmly = ({ forms }: Phrase, test: (concept: Concept) => boolean) =>
  forms.some(({ concept, weak }) => !weak && test(concept));
const isLink = (phrase: Phrase) =>
  TARGET_WORDS.has(firstWord(phrase)) || EXTRA_WORDS.has(firstWord(phrase));

/** A word that may well name the thing sold, though the lexicon has no row for it. */
export function isUnlistedNoun({ words: [word], forms }: Phrase): boolean {
  if (!word || forms.length > 0 || word.attached || word.text.length < 3) return false;
  const stem = word.known ?? word.stem;
  if (isStopWord(stem) || isWishWord(stem) || isNeutralWord(stem)) return false;
  return /\p{L}{2}/u.test(word.text) && !word.code && !isPlaceWord(stem);
}

/** A processor or an amount of memory: 'i5', '64 Go', '4 RAM'. */
function isDeviceFigure(phrase: Phrase, next: Phrase | undefined): boolean {
  const pair = `${firstWord(phrase)} ${next ? firstWord(next) : ''}`;
  return /^(?:i [3579]|\d+ (?:g[ob]?|ram))$/.test(pair);
}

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
  return phrase.forms.some(({ concept, english }) =>
    things.some((thing) => {
      if (ancestorsOf(concept).includes(thing.concept) || SPECIFICATIONS.has(thing.concept.id)) {
        return false;
      }
      const sameBranch = branchOf(concept.category) === branchOf(thing.concept.category);
      const isEnglish = thing.english && !thing.french;
      if (!isBrand(concept)) return english && isEnglish;
      return sameBranch && productOf(concept) && (isEnglish || (!isModel(concept) && !thing.weak));
    }),
  );
}

/** Whether a weak word that opens a title has a rival: a sure thing, or a reference ('CAT 330'). */
function isContested(phrases: Phrase[], at: number): boolean {
  const [phrase, ...rest] = phrases.slice(at);
  if (!phrase) return false;
  const [next] = rest[0]?.words ?? [];
  const isShort =
    /^[a-z]{1,3}$/.test(firstWord(phrase)) && !phrase.forms.some(({ french }) => french);
  const isReference = /^\d{3}/.test(next?.text ?? '') || rest[1]?.words[0]?.code;
  if (isShort && isReference && !next?.code) return true;
  const link = rest.findIndex(isLink);
  return rest
    .slice(0, link < 0 ? undefined : link)
    .some((other) => namesFirmly(other, isThing) && !other.words[0]?.doubtful);
}

/** Before another thing, 'porte' is no door: 'porte-serviettes', 'porte clés'. */
const isHolder = (phrase: Phrase, next: Phrase | undefined) =>
  phrase.words.length === 1 &&
  firstWord(phrase) === 'porte' &&
  next !== undefined &&
  namesFirmly(next, (it) => isThing(it) && branchOf(it.category) !== 'property');

/** The picture that a title sells, which a picture's own title may come before. */
function pictureOf(phrases: Phrase[], filed: string | undefined): Phrase | undefined {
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

function mention(phrase: Phrase, own: Concept[], role: Role): Mention {
  const isSubject = role === 'lead' || role === 'subject';
  // A brand implies its usual product ('Dacia', a car) only where that is what the ad sells.
  const impliesProduct = isSubject && own.length === 1;
  if (own.length === 0) return { phrase, concepts: own, role, isSubject };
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

/** What a title has said before the phrase that is being read. */
interface Progress {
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

function roleOf(at: number, own: Concept[], progress: Progress, title: Title): Role {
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

function advance(
  progress: Progress,
  { phrase, concepts: [own], isSubject }: Mention,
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
    const opens = !picture && !progress.sold && !progress.link && progress.nouns.length === 0;
    const isWeak = opens && phrase.forms.some(({ weak }) => weak);
    // After one maker, a weak word is no model of another: 'Acer Nitro' is not a scooter.
    const isRivalModel =
      isWeak && progress.maker && phrase.forms.every(({ concept }) => isBrand(concept));
    const contested = Boolean(isRivalModel) || (isWeak && isContested(phrases, at));
    const own = isHolder(phrase, phrases[at + 1])
      ? []
      : meaningsOf(phrase, surroundings, { opens, contested });
    const isShown = picture && own.some(({ kind }) => kind !== 'quality');
    const role = isShown
      ? phrase === picture
        ? 'lead'
        : 'motif'
      : roleOf(at, own, progress, { phrases, filed, isDevice });
    const found = mention(phrase, own, isOrnament(own, role, filed) ? 'motif' : role);
    // 'Note' is a Xiaomi only until another maker is named.
    if (isRivalModel && progress.maker && !found.concepts.includes(progress.maker))
      found.concepts = own;
    advance(progress, found, at);
    return found;
  });
}
