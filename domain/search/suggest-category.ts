import { fold } from '#domain/text/fold.ts';
import { TELLING_FIGURES, TELLING_QUALITIES, type Vote } from './category-signs.ts';
import { type Concept, isModel, lexicon, productOf } from './lexicon.ts';
import { branchOf } from './lexicon-categories.ts';
import { type Mention, type Role, titleMentions } from './mentions.ts';
import { readTitle } from './read-text.ts';

const WEIGHTS: Record<Role, number> = { lead: 8, subject: 4, target: 2, detail: 1, motif: 0 };
const CLUE_WEIGHT = 2;
const OPENING_CLUE_WEIGHT = 3.5;
/** The best branch needs this much, and this many times the weight of the next. */
const LEAST_WEIGHT = 1.5;
const LEAST_LEAD = 1.3;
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
  const trust = phrase.words.some(({ doubtful }) => doubtful) ? 0.4 : 1;
  const sold = all.find((it) => it.isSubject && it.concepts[0]?.kind === 'thing')?.concepts[0];
  return own.flatMap((concept): Vote[] => {
    if (!concept.category) return [];
    const weight = (WEIGHTS[role] * trust) / own.length;
    const supplies = role === 'target' && SUPPLIES[branchOf(concept.category) ?? ''];
    if (supplies)
      return [[supplies, sold && isSupply(sold, concept) ? WEIGHTS.lead * 1.5 : weight]];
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

/** A comb for a dog, a lamp for a bicycle and a bag for a laptop are filed with what they serve. */
function isSupply(sold: Concept, served: Concept): boolean {
  const [branch, servedBranch] = [branchOf(sold.category), branchOf(served.category)];
  if (branch === servedBranch || ['services', 'jobs', 'property'].includes(branch ?? ''))
    return false;
  if (servedBranch === 'electronics') return sold.category === 'bags' && sold.id !== 'watch';
  return (
    sold.category !== 'toys' && (served.kind === 'thing' || isModel(served) || branch !== 'fashion')
  );
}

function heaviest(votes: Vote[]): Vote[] {
  const sums = new Map<string, number>();
  for (const [category, weight] of votes) sums.set(category, (sums.get(category) ?? 0) + weight);
  return [...sums].sort((a, b) => b[1] - a[1]);
}

/** The category of what a title is about, in any of the languages; nothing when we cannot tell. */
export function suggestCategory(title: string): string | undefined {
  const mentions = titleMentions(readTitle(title));
  const picture =
    mentions.some(({ role }) => role === 'motif') && mentions.find((it) => it.isSubject);
  if (picture) return picture.concepts[0]?.category;
  const votes = mentions.flatMap(votesOf);
  const folded = fold(title);
  for (const [pattern, ...vote] of TELLING_FIGURES) if (pattern.test(folded)) votes.push(vote);
  const [best, next] = heaviest(
    votes.map(([category, weight]) => [branchOf(category) ?? '', weight]),
  );
  if (!best || best[1] < LEAST_WEIGHT || (next && best[1] < next[1] * LEAST_LEAD)) return undefined;
  const within = votes.filter(
    ([category]) => branchOf(category) === best[0] && category !== best[0],
  );
  const thing = mentions.find(
    ({ isSubject, concepts: [own] }) =>
      isSubject && own?.kind === 'thing' && branchOf(own.category) === best[0],
  );
  return thing?.concepts[0]?.category ?? heaviest(within)[0]?.[0] ?? best[0];
}
