import { categoryPath } from '#domain/categories/categories.ts';
import { ancestorsOf, type Concept } from './lexicon.ts';
import type { Phrase } from './read-text.ts';

/** A phrase of an ad with what it means there. */
export interface Mention {
  phrase: Phrase;
  /** Its own concepts first, then the wider ones that follow from them. */
  concepts: Concept[];
  isSubject: boolean;
}

/** After one of these, a brand says what the thing fits: 'Jantes BMW' is not a car. */
const ACCESSORY_CATEGORIES = new Set(['vehicle-parts', 'electronic-accessories', 'repairs']);

const topOf = (category = '') => categoryPath(category)[0]?.id;

interface Context {
  category: string | undefined;
  /** The concepts that the text names beyond doubt. */
  named: Set<Concept>;
  /** Nothing else that is sold comes before. */
  leads: boolean;
}

/** Chooses among the meanings of 'portable', 'polo' or 'golf' by the rest of the ad. */
function meaningsOf({ forms }: Phrase, { category, named, leads }: Context): Concept[] {
  const firm = forms.filter((form) => !form.weak).map((form) => form.concept);
  if (firm.length === forms.length && firm.length < 2) return firm;

  const concepts = forms.map((form) => form.concept);
  const confirmed = concepts.filter((concept) => ancestorsOf(concept).some((it) => named.has(it)));
  if (confirmed.length > 0) return confirmed;

  const possible = leads ? concepts : firm;
  const namedCategories = [...named]
    .filter((it) => !concepts.includes(it))
    .map((it) => it.category);
  const clues = [
    (concept: Concept) => concept.category === category,
    (concept: Concept) => namedCategories.includes(concept.category),
    (concept: Concept) => topOf(concept.category) === topOf(category),
  ];
  const fitting = clues
    .map((clue) => possible.filter((concept) => concept.category && clue(concept)))
    .find((found) => found.length > 0);
  if (fitting) return fitting;
  const namesAThing = [...named].some((it) => it.kind === 'thing' && !concepts.includes(it));
  if (namesAThing) return firm;
  // Where the seller chose another category, 'Livraison express' is no Renault.
  const isFiled = category !== undefined && category !== 'other';
  return possible.filter((it) => !isFiled || it.kind !== 'brand' || firm.includes(it));
}

/** What each phrase of a title, or of the prose below it, means in an ad of this category. */
export function mentionsOf(
  phrases: Phrase[],
  place: 'title' | 'prose',
  category?: string,
): Mention[] {
  const firmForms = phrases.flatMap(({ forms }) => forms.filter((form) => !form.weak));
  const named = new Set(firmForms.map((form) => form.concept));
  let thing: Concept | undefined;

  return phrases.map((phrase) => {
    const own = meaningsOf(phrase, { category, named, leads: place === 'title' && !thing });
    const isBrand = own.some(({ kind }) => kind === 'brand');
    const isThing = own.some(({ kind }) => kind === 'thing');
    const forAccessory = ACCESSORY_CATEGORIES.has(thing?.category ?? '');
    const isSubject = place === 'title' && (isBrand ? !forAccessory : isThing && !thing);
    // A brand implies its usual product ('Dacia', a car) only where the ad names no other.
    const impliesProduct = place === 'title' && !thing && own.length === 1;
    const wider = own.flatMap((concept) =>
      ancestorsOf(concept).filter(
        ({ kind }) => concept.kind !== 'brand' || kind === 'brand' || impliesProduct,
      ),
    );
    thing ??= own.find(({ kind }) => kind === 'thing');
    return { phrase, concepts: [...own, ...wider], isSubject };
  });
}
