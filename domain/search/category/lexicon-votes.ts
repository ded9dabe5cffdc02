import { fold } from '#domain/text/fold.ts';
import { type Concept, isModel, lexicon, productOf } from '../lexicon.ts';
import { branchOf } from '../lexicon-categories.ts';
import type { Mention } from '../mentions.ts';
import { isPicture } from '../title/pictures.ts';
import type { Role } from '../title/roles.ts';
import { TELLING_FIGURES, TELLING_QUALITIES, type Vote } from './signs.ts';

export const WEIGHTS: Record<Role, number> = {
  lead: 8,
  subject: 4,
  target: 2,
  detail: 1,
  motif: 0,
};
/** A guessed word, or one with other meanings, keeps this much of its weight. */
const UNSURE_SHARE = 0.6;
const CLUE_WEIGHT = 2;
const OPENING_CLUE_WEIGHT = 5.5;
/** For what settles the matter against the thing that a title opens with. */
const DECISIVE_WEIGHT = 20;
/** Too vague to outweigh the thing that follows: 'machine lave-linge', 'accessoires mariage'. */
const VAGUE_THINGS = new Set(['machine', 'accessory', 'holder', 'tool']);
/** Where the things that go with a car, a phone or a dog are filed. */
const SUPPLIES: Record<string, string> = {
  vehicles: 'vehicle-parts',
  electronics: 'electronic-accessories',
  animals: 'pet-supplies',
};

function votesOf({ phrase, concepts, role }: Mention, at: number, all: Mention[]): Vote[] {
  const own = concepts.filter((it) => phrase.forms.some(({ concept }) => concept === it));
  const [word] = phrase.words;
  const clue = lexicon().clues.get(word?.known ?? '');
  if (own.every(({ category }) => !category)) {
    const telling = TELLING_QUALITIES.get(own[0]?.id ?? '');
    if (telling) return [telling];
    return clue && role !== 'motif' ? [[clue, at === 0 ? OPENING_CLUE_WEIGHT : CLUE_WEIGHT]] : [];
  }
  const isUnsure =
    phrase.words.some(({ guessed }) => guessed) || phrase.forms.every(({ weak }) => weak);
  const trust = isUnsure ? UNSURE_SHARE : 1;
  const sold = all.find((it) => it.isSubject && it.concepts[0]?.kind === 'thing')?.concepts[0];
  return own.flatMap((concept): Vote[] => {
    if (!concept.category) return [];
    if (role === 'detail' && sold && isHiddenCamera(sold, concept))
      return [['cameras', DECISIVE_WEIGHT]];
    const full = VAGUE_THINGS.has(concept.id)
      ? Math.min(CLUE_WEIGHT, WEIGHTS[role])
      : WEIGHTS[role];
    const weight =
      (Math.max(full, concept.kind === 'brand' ? CLUE_WEIGHT : 0) * trust) / own.length;
    const supplies = role === 'target' && SUPPLIES[branchOf(concept.category) ?? ''];
    if (supplies) return [[supplies, sold && isSupply(sold, concept) ? DECISIVE_WEIGHT : weight]];
    if (concept.kind !== 'brand') return [[concept.category, weight]];
    // Makers make many things: 'Samsung frigo' is a fridge, and 'Yamaha piano' a piano.
    const product = productOf(concept);
    const isAlone = !all.some(
      ({ isSubject, concepts }) => isSubject && concepts.some(({ kind }) => kind === 'thing'),
    );
    return [
      [
        product?.category ?? concept.category,
        weight * (product && (isModel(concept) || !sold) ? 0.9 : isAlone ? 0.4 : 0.1),
      ],
    ];
  });
}

/** A clock or a pen with a camera is bought for the camera. */
const isHiddenCamera = (sold: Concept, { id }: Concept) =>
  id.endsWith('camera') && ['home', 'fashion', 'leisure'].includes(branchOf(sold.category) ?? '');

/** A comb for a dog, a lamp for a bicycle and a bag for a laptop are filed with what they serve. */
function isSupply(sold: Concept, served: Concept): boolean {
  const [branch, servedBranch] = [branchOf(sold.category), branchOf(served.category)];
  if (branch === servedBranch || ['services', 'jobs', 'property'].includes(branch ?? ''))
    return false;
  if (servedBranch === 'electronics')
    return sold.category === 'bags' && served.category !== 'audio';
  return (
    sold.category !== 'toys' && (served.kind === 'thing' || isModel(served) || branch !== 'fashion')
  );
}

/** What the lexicon makes of a title. A picture's own title counts for nothing. */
export function lexiconVotes(title: string, mentions: Mention[]): Vote[] {
  const picture = mentions.find(({ isSubject, concepts }) => isSubject && concepts.some(isPicture));
  if (picture) return [[picture.concepts[0]?.category ?? '', WEIGHTS.lead]];
  const votes = mentions.flatMap(votesOf);
  const folded = fold(title);
  for (const [pattern, ...vote] of TELLING_FIGURES) if (pattern.test(folded)) votes.push(vote);
  return votes;
}
