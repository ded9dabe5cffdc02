import type { Listing } from '#domain/listings/listing.ts';
import { RENTED_CATEGORIES } from '#domain/listings/rent-period.ts';
import { attributesOf, categoryPath } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { EVERYTHING } from './expression.ts';
import { ancestorsOf, isStopWord, lexicon, productOf } from './lexicon.ts';
import { MEASURED_ATTRIBUTES, measureCode } from './measures.ts';
import { type Mention, proseMentions, titleMentions } from './mentions.ts';
import { readProse, readTitle } from './read-text.ts';
import { remembering } from './remembering.ts';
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
import { isUnlistedNoun } from './title/phrase-kinds.ts';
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
export const RULES_VERSION = 5;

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
function attributeTexts(market: Market, { category, attributes }: Searchable): string[] {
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
  return words.filter(Boolean).map(String);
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
  const terms: string[] = [];
  const subjects = title.filter(({ isSubject }) => isSubject);
  for (const { concepts, role } of subjects) {
    for (const { id } of concepts) terms.push(subjectTerm(id));
    if (role === 'lead' && !isForHire) terms.push(...concepts.map(({ id }) => leadTerm(id)));
  }
  const firstNoun = title.find(
    ({ phrase, isSubject, concepts }) =>
      isUnlistedNoun(phrase) || (isSubject && concepts[0]?.kind === 'thing'),
  );
  const word = firstNoun && !firstNoun.isSubject && firstNoun.phrase.words[0];
  if (word) terms.push(leadTerm(word.stem));

  const implied = lexicon().concepts.get(CATEGORY_CONCEPTS[category] ?? '');
  const thing = subjects
    .map(({ concepts }) => concepts.find(({ kind }) => kind === 'thing'))
    .find(Boolean);
  if (!implied || (thing && thing.category !== category)) return terms;
  for (const { id } of [implied, ...ancestorsOf(implied)]) {
    terms.push(conceptTerm(id));
    if (subjects.length > 0) terms.push(subjectTerm(id), titleTerm(conceptTerm(id)));
  }
  return terms;
}

/** 'Chargeur iPhone' is for a phone, and a spare part is for a car unless it names another vehicle. */
function servedTerms({ category }: Searchable, title: Mention[]): string[] {
  const served = title
    .filter(({ role }) => role === 'target')
    .map(({ concepts: [own] }) => own && (productOf(own) ?? own));
  const terms = served.flatMap((thing) =>
    (thing ? [thing, ...ancestorsOf(thing)] : []).map(({ id }) => motifTerm(id)),
  );
  return category === 'vehicle-parts' && terms.length === 0 ? [motifTerm('car')] : terms;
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

function rareWordsOf(mentions: Mention[]): string[] {
  const stems: string[] = [];
  for (const { phrase } of mentions) {
    for (const { stem, known } of phrase.words)
      if (!known && /\p{L}.+\p{L}/u.test(stem)) stems.push(stem);
  }
  return stems;
}

function readBelowTitle(text: string, category: string): { terms: string[]; rareWords: string[] } {
  const mentions = text ? proseMentions(readProse(text), category) : [];
  const terms: string[] = [];
  for (const mention of mentions) {
    for (const term of termsOfMention(mention)) if (!isStopWord(term)) terms.push(term);
  }
  return { terms, rareWords: rareWordsOf(mentions) };
}

/** Takes a category's id, a space and the value of an attribute, which many ads share. */
const readValue = remembering((key) => {
  const space = key.indexOf(' ');
  return readBelowTitle(key.slice(space + 1), key.slice(0, space));
});

/** Everything that an ad can be found by: the index, alerts and offline search all use this. */
export function listingTerms(market: Market, ad: Searchable): ListingTerms {
  const title = titleMentions(readTitle(ad.title), ad.category);
  const prose = [
    ...[...attributeTexts(market, ad), ad.locality ?? ''].map((text) =>
      readValue(`${ad.category} ${text}`),
    ),
    readBelowTitle(ad.description, ad.category),
  ];
  const branch = categoryPath(market, ad.category)[0]?.id ?? '';
  const deal = dealOf(ad, branch, title);
  // Those who search for a thing mostly want to buy it. Homes are as often rented.
  const isForHire = deal === 'rent' && branch !== 'property';
  const stated = attributesInTitle(market, ad.title, ad.category, title);
  const attributes: Listing['attributes'] = { ...stated, ...ad.attributes, ...(deal && { deal }) };
  const terms = new Set([
    ...filterTerms(market, ad, attributes),
    ...subjectTerms(ad, title, isForHire),
    ...servedTerms(ad, title),
  ]);

  for (const mention of title) {
    for (const term of termsOfMention(mention)) terms.add(term).add(titleTerm(term));
  }
  const rareWords = new Set(rareWordsOf(title));
  for (const text of prose) {
    for (const term of text.terms) terms.add(term);
    for (const word of text.rareWords) rareWords.add(word);
  }
  for (const id of MEASURED_ATTRIBUTES) {
    const value = attributes[id];
    if (value !== undefined) terms.add(codeTerm(measureCode(id, value)));
  }

  return { terms, rareWords, attributes };
}
