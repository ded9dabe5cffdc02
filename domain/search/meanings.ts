import { ancestorsOf, type Concept, type Form, lexicon, productOf } from './lexicon.ts';
import { branchOf } from './lexicon-categories.ts';
import type { Phrase } from './read-text.ts';

/** What the rest of an ad says, to choose among the meanings of one of its words. */
export interface Surroundings {
  /** The category that the seller chose. */
  filed: string | undefined;
  /** The concepts that the text names beyond doubt. */
  named: Concept[];
  /** The categories that its other words point to. */
  clues: string[];
}

/** How the commonest phones are named: 'J7', 'S10', 'Y9'. */
const PHONE_CODE = /^[ajsy]\d\d?$/;

export function surroundingsOf(phrases: Phrase[], category: string | undefined): Surroundings {
  const named: Concept[] = [];
  const clues: string[] = [];
  for (const { forms, words } of phrases) {
    for (const { concept, weak } of forms) if (!weak) named.push(concept);
    const clue = forms.length === 0 && lexicon().clues.get(words[0]?.known ?? '');
    if (clue) clues.push(clue);
    // 'Bureau à louer' and 'café 80 m²' are premises.
    const isLet = forms.some(({ concept }) => concept.id === 'rent');
    if (PHONE_CODE.test(words[0]?.code ?? '')) clues.push('phones');
    if (isLet || words[0]?.code?.endsWith('surface')) clues.push('commercial');
  }
  return { filed: category === 'other' ? undefined : category, named, clues };
}

/** Sellers mix up home, electronics and leisure, but not these. */
const UNMISTAKEN_BRANCHES = ['animals', 'jobs', 'property', 'vehicles'];

function isOutOfPlace({ category, kind }: Concept, filed: string | undefined): boolean {
  const [own, chosen] = [branchOf(category), branchOf(filed)];
  if (kind !== 'thing' || !chosen || own === chosen) return false;
  return UNMISTAKEN_BRANCHES.some((branch) => branch === own || branch === chosen);
}

const conceptsOf = (forms: Form[]) => forms.map((form) => form.concept);

/**
 * Chooses among the meanings of 'portable', 'polo' or 'ram'. A weak form counts when the rest of the
 * ad agrees with it, or when it opens the title (`opens`) and no other thing contests that place.
 */
export function meaningsOf(
  { forms, words }: Phrase,
  { filed, named, clues }: Surroundings,
  { opens, contested }: { opens: boolean; contested: boolean },
): Concept[] {
  const isGuess = words.some((word) => word.guessed);
  const firm = forms.filter(
    (form) => !form.weak && !(isGuess && isOutOfPlace(form.concept, filed)),
  );
  if (firm.length === forms.length && firm.length < 2) return conceptsOf(firm);

  const others = named.filter((concept) => !forms.some((form) => form.concept === concept));
  const isKin = ({ concept }: Form) =>
    others.some((it) => ancestorsOf(concept).includes(it) || ancestorsOf(it).includes(concept));
  const likely = forms.filter(
    ({ weak, unlikely, concept }) => !weak || (!unlikely && (opens || concept.kind === 'thing')),
  );
  const possible = opens ? likely : firm;
  const agreements: [candidates: Form[], agrees: (form: Form) => boolean][] = [
    [forms, isKin],
    [opens ? forms : likely, ({ concept }) => concept.category === filed],
    [opens ? forms : likely, ({ concept }) => clues.some((clue) => clue === concept.category)],
    [
      opens ? forms : [],
      ({ concept }) => others.some((it) => productOf(it)?.category === concept.category),
    ],
    [likely, ({ concept }) => others.some(({ category }) => category === concept.category)],
    [likely, ({ concept }) => branchOf(concept.category) === branchOf(filed)],
    [
      possible,
      ({ concept }) => others.some((it) => branchOf(it.category) === branchOf(concept.category)),
    ],
    [possible, ({ concept }) => clues.some((it) => branchOf(it) === branchOf(concept.category))],
  ];
  for (const [candidates, agrees] of agreements) {
    const agreeing = candidates.filter((form) => form.concept.category && agrees(form));
    if (agreeing.length > 0) return conceptsOf(agreeing);
  }
  // Opening a title, 'meuble' is furniture sooner than furnished.
  const isSettled = firm.some(({ concept }) => concept.kind !== 'quality');
  if (isSettled || contested || !opens) return conceptsOf(firm);
  // Where the seller chose another category, 'Livraison express' is no Renault.
  return conceptsOf(possible).filter(
    (it) => !filed || (it.kind !== 'brand' && !isOutOfPlace(it, filed)),
  );
}
