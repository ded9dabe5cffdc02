import type { Listing } from '#domain/listings/listing.ts';
import { attributesOf, categoryPath } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { EVERYTHING } from './expression.ts';
import { ancestorsOf, isStopWord, lexicon } from './lexicon.ts';
import { MEASURED_ATTRIBUTES, measureCode } from './measures.ts';
import { isUnlistedNoun, type Mention, proseMentions, titleMentions } from './mentions.ts';
import { readProse, readTitle } from './read-text.ts';
import {
  codeTerm,
  conceptTerm,
  filterTerm,
  leadTerm,
  meantTerm,
  motifTerm,
  subjectTerm,
  titleTerm,
} from './terms.ts';
import { attributesInTitle } from './title-attributes.ts';

export type Searchable = Pick<
  Listing,
  'title' | 'description' | 'price' | 'category' | 'city' | 'locality' | 'attributes'
> & { district?: string | null; sellerId: string; hasPhoto: boolean };

export interface ListingTerms {
  terms: Set<string>;
  /** The stems that the lexicon lacks, which typos and prefixes are matched against. */
  rareWords: Set<string>;
  /** Its attributes, with those that the seller left empty read from the title. */
  attributes: Listing['attributes'];
}

/** Raise it with any change to how text becomes terms: the index then rebuilds itself. */
export const RULES_VERSION = 4;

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
const RENTED_CATEGORIES = new Set(['flatshares', 'holiday-rentals']);
const UNSOLD_CATEGORIES = new Set(['jobs', 'services']);

export function searchableOf(listing: Listing): Searchable {
  return { ...listing, sellerId: listing.seller.id, hasPhoto: listing.photos.length > 0 };
}

export function termsOfMention({ phrase, concepts, role }: Mention): string[] {
  const terms = concepts.map(({ id }) => (role === 'motif' ? motifTerm(id) : conceptTerm(id)));
  for (const { stem, known, code, joined, guessed } of phrase.words) {
    terms.push(stem);
    if (known && known !== stem && !(guessed && role === 'motif')) terms.push(meantTerm(known));
    if (joined) terms.push(joined);
    if (code) terms.push(codeTerm(code));
  }
  return terms;
}

/** The attributes worth finding by their words: 'Dacia', 'Logan', 'Diesel', '2018'. */
function attributeText(market: Market, { category, attributes }: Searchable): string {
  const words = attributesOf(market, category).map((attribute) => {
    const value = attributes[attribute.id];
    if (value === undefined || attribute.id === 'deal') return '';
    if (attribute.id === 'storage') return `${value} Go`;
    if (attribute.kind === 'text' || attribute.id === 'year') return value;
    // An F3 has two bedrooms and a living room.
    if (attribute.id === 'rooms') return `${value} chambres , F${Number(value) + 1}`;
    if (attribute.kind === 'number' || value === 'no' || value === 'other') return '';
    if (attribute.id === 'condition' && value !== 'new') return '';
    if (attribute.kind === 'boolean') return attribute.names.en;
    const option = attribute.options.find(({ id }) => id === value);
    // The names of a car's origins are sentences, of which one denies another.
    return (attribute.id === 'origin' ? option?.aliases?.[0] : option?.names.fr) ?? '';
  });
  return words.join(' , ');
}

function dealOf(
  { category, attributes }: Searchable,
  branch: string,
  title: Mention[],
): string | undefined {
  if (attributes.deal) return String(attributes.deal);
  if (UNSOLD_CATEGORIES.has(branch)) return undefined;
  const saysRent = title.some(({ concepts }) => concepts.some(({ id }) => id === 'rent'));
  return saysRent || RENTED_CATEGORIES.has(category) ? 'rent' : 'sale';
}

/** What the ad sells: the subject of its title, or else what its category holds. */
function subjectTerms({ category }: Searchable, title: Mention[], isForHire: boolean): string[] {
  const terms = title.flatMap(({ concepts, role, isSubject }) => [
    ...(isSubject ? concepts.map(({ id }) => subjectTerm(id)) : []),
    ...(role === 'lead' && !isForHire ? concepts.map(({ id }) => leadTerm(id)) : []),
  ]);
  const firstNoun = title.find(
    ({ phrase, isSubject, concepts }) =>
      isUnlistedNoun(phrase) || (isSubject && concepts[0]?.kind === 'thing'),
  );
  const word = firstNoun && !firstNoun.isSubject && firstNoun.phrase.words[0];
  if (word) terms.push(leadTerm(word.stem));

  const implied = lexicon().concepts.get(CATEGORY_CONCEPTS[category] ?? '');
  const things = title.flatMap(
    ({ concepts, isSubject }) => (isSubject && concepts.find(({ kind }) => kind === 'thing')) || [],
  );
  if (!implied || (things[0] && things[0].category !== category)) return terms;
  const ids = [implied, ...ancestorsOf(implied)].map(({ id }) => id);
  const isNamed = things.length > 0 || title.some(({ isSubject }) => isSubject);
  return [
    ...terms,
    ...ids.map(conceptTerm),
    ...(isNamed ? ids.flatMap((id) => [subjectTerm(id), titleTerm(conceptTerm(id))]) : []),
  ];
}

function filterTerms(market: Market, ad: Searchable, attributes: Listing['attributes']): string[] {
  return [
    EVERYTHING,
    ...categoryPath(market, ad.category).map(({ id }) => filterTerm('category', id)),
    filterTerm('city', ad.city),
    ...(ad.district ? [filterTerm('district', ad.district)] : []),
    ...(ad.locality ? [filterTerm('locality', ad.locality)] : []),
    filterTerm('seller', ad.sellerId),
    ...(ad.hasPhoto ? [filterTerm('photo', 'yes')] : []),
    ...Object.entries(attributes).flatMap(([id, value]) =>
      typeof value === 'string' ? filterTerm(`attr ${id}`, value) : [],
    ),
  ];
}

/** Everything that an ad can be found by: the index, alerts and offline search all use this. */
export function listingTerms(market: Market, ad: Searchable): ListingTerms {
  const title = titleMentions(readTitle(ad.title), ad.category);
  const prose = [attributeText(market, ad), ad.locality ?? '', ad.description].flatMap((text) =>
    /[^ ,]/.test(text) ? proseMentions(readProse(text), ad.category) : [],
  );
  const branch = categoryPath(market, ad.category)[0]?.id ?? '';
  const deal = dealOf(ad, branch, title);
  // Those who search for a thing mostly want to buy it. Homes are as often rented.
  const isForHire = deal === 'rent' && branch !== 'property';
  const stated = attributesInTitle(market, ad.title, ad.category, title);
  const attributes: Listing['attributes'] = { ...stated, ...ad.attributes, ...(deal && { deal }) };
  const terms = new Set([
    ...filterTerms(market, ad, attributes),
    ...subjectTerms(ad, title, isForHire),
  ]);

  for (const term of title.flatMap(termsOfMention)) terms.add(term).add(titleTerm(term));
  for (const term of prose.flatMap(termsOfMention)) if (!isStopWord(term)) terms.add(term);
  for (const id of MEASURED_ATTRIBUTES) {
    const value = attributes[id];
    if (value !== undefined) terms.add(codeTerm(measureCode(id, value)));
  }

  const rareWords = [...title, ...prose]
    .flatMap((mention) => mention.phrase.words)
    .filter(({ stem, known }) => !known && /\p{L}.+\p{L}/u.test(stem));
  return { terms, rareWords: new Set(rareWords.map((word) => word.stem)), attributes };
}
