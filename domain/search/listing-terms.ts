import { attributesOf, categoryPath } from '#domain/categories/categories.ts';
import type { Listing } from '#domain/listings/listing.ts';
import { EVERYTHING } from './expression.ts';
import { isStopWord } from './lexicon.ts';
import { MEASURED_ATTRIBUTES, measureCode } from './measures.ts';
import { type Mention, mentionsOf } from './mentions.ts';
import { readProse, readTitle } from './read-text.ts';
import { codeTerm, conceptTerm, filterTerm, meantTerm, subjectTerm, titleTerm } from './terms.ts';

export type Searchable = Pick<
  Listing,
  'title' | 'description' | 'price' | 'category' | 'city' | 'locality' | 'attributes'
> & { sellerId: string; hasPhoto: boolean };

export interface ListingTerms {
  terms: Set<string>;
  /** The stems that the lexicon lacks, which typos and prefixes are matched against. */
  rareWords: Set<string>;
  /** Its attributes, with sale or rent read from the title when the seller did not choose. */
  attributes: Listing['attributes'];
}

/** Raise it with any change to how text becomes terms: the index then rebuilds itself. */
export const RULES_VERSION = 3;

/** What an ad in these categories is, even when its title only says 'Belle occasion'. */
const CATEGORY_CONCEPTS: Record<string, string> = {
  cars: 'car',
  motorcycles: 'motorcycle',
  bicycles: 'bicycle',
  apartments: 'apartment',
  houses: 'house',
  land: 'land',
  phones: 'phone',
  computers: 'computer',
  tablets: 'tablet',
  tv: 'tv',
  cats: 'cat',
  dogs: 'dog',
  'job-offers': 'job',
};
const ORIGIN_WORDS: Record<string, string> = { morocco: 'WW', cleared: 'Dédouanée' };
const RENTED_CATEGORIES = new Set(['flatshares', 'holiday-rentals']);
const UNSOLD_CATEGORIES = new Set(['jobs', 'services']);

export function searchableOf(listing: Listing): Searchable {
  return { ...listing, sellerId: listing.seller.id, hasPhoto: listing.photos.length > 0 };
}

export function termsOfMention({ phrase, concepts }: Mention): string[] {
  const terms = concepts.map(({ id }) => conceptTerm(id));
  for (const { stem, known, code } of phrase.words) {
    terms.push(stem);
    if (known && known !== stem) terms.push(meantTerm(known));
    if (code) terms.push(codeTerm(code));
  }
  return terms;
}

/** The attributes worth finding by their words: 'Dacia', 'Logan', 'Diesel', '2018'. */
function attributeText({ category, attributes }: Searchable): string {
  const words = attributesOf(category).map((attribute) => {
    const value = attributes[attribute.id];
    if (value === undefined || attribute.id === 'deal') return '';
    if (attribute.id === 'origin') return ORIGIN_WORDS[value] ?? '';
    if (attribute.id === 'storage') return `${value} Go`;
    if (attribute.kind === 'text' || attribute.id === 'year') return value;
    // An F3 has two bedrooms and a living room.
    if (attribute.id === 'rooms') return `${value} ${attribute.names.fr} , F${Number(value) + 1}`;
    if (attribute.kind === 'number' || value === 'no' || value === 'other') return '';
    if (attribute.id === 'condition' && value !== 'new') return '';
    const option = attribute.options.find(({ id }) => id === value);
    return value === 'yes' ? attribute.names.en : (option?.names.fr ?? '');
  });
  return words.join(' , ');
}

function dealOf({ category, attributes }: Searchable, title: Mention[]): string | undefined {
  if (attributes.deal) return String(attributes.deal);
  if (UNSOLD_CATEGORIES.has(categoryPath(category)[0]?.id ?? '')) return undefined;
  const saysRent = title.some(({ concepts }) => concepts.some(({ id }) => id === 'rent'));
  return saysRent || RENTED_CATEGORIES.has(category) ? 'rent' : 'sale';
}

function filterTerms(ad: Searchable, attributes: Listing['attributes']): string[] {
  return [
    EVERYTHING,
    ...categoryPath(ad.category).map(({ id }) => filterTerm('category', id)),
    filterTerm('city', ad.city),
    ...(ad.locality ? [filterTerm('locality', ad.locality)] : []),
    filterTerm('seller', ad.sellerId),
    ...(ad.hasPhoto ? [filterTerm('photo', 'yes')] : []),
    ...Object.entries(attributes).flatMap(([id, value]) =>
      typeof value === 'string' ? filterTerm(`attr ${id}`, value) : [],
    ),
  ];
}

/** Everything that an ad can be found by: the index, alerts and offline search all use this. */
export function listingTerms(ad: Searchable): ListingTerms {
  const title = mentionsOf(readTitle(ad.title), 'title', ad.category);
  const prose = [attributeText(ad), ad.locality ?? '', ad.description].flatMap((text) =>
    mentionsOf(readProse(text), 'prose', ad.category),
  );
  const deal = dealOf(ad, title);
  const attributes = deal ? { ...ad.attributes, deal } : ad.attributes;
  const terms = new Set(filterTerms(ad, attributes));

  for (const mention of title) {
    for (const term of termsOfMention(mention)) terms.add(term).add(titleTerm(term));
    if (mention.isSubject) for (const { id } of mention.concepts) terms.add(subjectTerm(id));
  }
  for (const term of prose.flatMap(termsOfMention)) if (!isStopWord(term)) terms.add(term);
  for (const id of MEASURED_ATTRIBUTES) {
    const value = attributes[id];
    if (value !== undefined) terms.add(codeTerm(measureCode(id, value)));
  }

  const implied = CATEGORY_CONCEPTS[ad.category];
  const subject = title.find((mention) => mention.isSubject)?.concepts[0];
  if (implied && (subject?.kind !== 'thing' || subject.category === ad.category)) {
    terms.add(conceptTerm(implied));
  }

  const rareWords = [...title, ...prose]
    .flatMap((mention) => mention.phrase.words)
    .filter(({ stem, known }) => !known && /\p{L}.+\p{L}/u.test(stem));
  return { terms, rareWords: new Set(rareWords.map((word) => word.stem)), attributes };
}
