import type { Language } from '#domain/locales.ts';
import { findCategory } from '#domain/market/categories.ts';
import { fold } from '#domain/text/fold.ts';
import { type Form, lexicon } from './lexicon.ts';
import { titleMentions } from './mentions.ts';
import { type Phrase, readText } from './read-text.ts';
import { isArabic } from './stem.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Suggestion {
  text: string;
  /** Where such things are listed. */
  category?: string;
}

const LONGEST_COMPLETED = 3;
const MOST_CITIES = 3;
const MOST_OFFERED = 40;

/** The ways to say a deal, which no list of things would offer after 'à' or 'to'. */
const DEALS = [
  'à louer',
  'à vendre',
  'en location',
  'en vente',
  'to rent',
  'to let',
  'for rent',
  'for sale',
  'للكراء',
  'للإيجار',
  'للبيع',
  'lkra',
  'lbi3',
];
/** After one of these comes a deal or a place, and never another thing. */
const PLACE_PREPOSITIONS = new Set(['a', 'to', 'in', 'f', 'fi', 'في']);

let labelled: { folded: string; form: Form }[] | undefined;

/** A row lists its best spelling first, and one spelling finds the same ads as any other. */
function firstOfEach(forms: Form[]): Form[] {
  return [...new Map([...forms].reverse().map((form) => [form.concept, form])).values()].reverse();
}

/** Short names first, and things before the words that describe them. English yields to the reader's language. */
function formsStartingWith(typed: string, language: Language): Form[] {
  labelled ??= [...lexicon().forms.values()]
    .flat()
    .map((form) => ({ folded: fold(form.label), form }));
  const start = fold(typed);
  const starts = [start, start.replace(/^ال(?=..)/, '')];
  const matching = labelled.filter(({ folded }) => starts.some((each) => folded.startsWith(each)));
  const isQuality = (form: Form) => Number(form.concept.kind === 'quality');
  const isForeign = (form: Form) => Number(form.english && language !== 'en');
  const forms = matching.map(({ form }) => form).sort((a, b) => isForeign(a) - isForeign(b));
  return firstOfEach(forms).sort(
    (a, b) => isQuality(a) - isQuality(b) || a.label.length - b.label.length,
  );
}

/** The models of a brand, in the query's script. */
function modelsOf(id: string, arabic: boolean): Form[] {
  return [...lexicon().forms.values()]
    .flat()
    .filter(({ concept }) => concept.kind === 'brand' && concept.parents[0] === id)
    .filter(({ label }) => isArabic(label) === arabic);
}

/** The category of what a query is after: that of the case in 'coque iphone'. */
function categoryOf(text: string): string | undefined {
  const subjects = titleMentions(readText(text)).flatMap(
    ({ isSubject, concepts }) => (isSubject && concepts[0]) || [],
  );
  return (subjects.find(({ kind }) => kind === 'thing') ?? subjects.at(-1))?.category;
}

const namesAThing = (phrases: Phrase[]) =>
  phrases.some(({ forms }) => forms.some(({ concept }) => concept.kind !== 'quality'));

/** Ways to finish what is being typed, likeliest first. Not all of them need find an ad. */
export function completeQuery(
  text: string,
  { market, rareWords }: Pick<Vocabulary, 'market' | 'rareWords'>,
  language: Language,
): Suggestion[] {
  const phrases = readText(text);
  const words = phrases.flatMap((phrase) => phrase.words).slice(-LONGEST_COMPLETED);
  const last = words.at(-1);
  if (!last) return [];
  const hasThing = namesAThing(phrases.slice(0, -1));
  const wantsPlace =
    hasThing && [words.at(-2), last].some((word) => PLACE_PREPOSITIONS.has(word?.text ?? ''));
  const ending = (word: string) => text.slice(0, last.start) + word;

  const deals = words
    .slice(-2)
    .flatMap(({ start }) =>
      DEALS.filter((deal) => hasThing && fold(deal).startsWith(fold(text.slice(start)))).map(
        (deal) => text.slice(0, start) + deal,
      ),
    );
  const districts =
    hasThing && last.text.length > 1 ? market.places.flatMap((place) => place.districts) : [];
  const cities = [...market.places, ...districts]
    .map(({ names }) => (isArabic(last.text) ? names.ar : names.fr))
    .filter((name) => phrases.length > 1 && fold(name).startsWith(last.text))
    .slice(0, MOST_CITIES);
  const finished = words
    .filter((word) => !wantsPlace || (word !== last && !PLACE_PREPOSITIONS.has(word.text)))
    .flatMap(({ start }) =>
      formsStartingWith(text.slice(start), language).map(
        (form) => text.slice(0, start) + form.label,
      ),
    );
  const brand = phrases.at(-1)?.forms.find(({ concept }) => concept.kind === 'brand')?.concept;
  const models = brand ? firstOfEach(modelsOf(brand.id, isArabic(last.text))) : [];
  const fromAds = [...rareWords].filter((word) => word.startsWith(last.stem)).sort();
  const texts = [
    ...deals,
    ...cities.map(ending),
    ...finished,
    ...models.map(({ label }) => `${text} ${label}`),
    ...fromAds.map(ending),
  ];
  const distinct = new Map([...texts].reverse().map((each) => [fold(each), each]));
  return [...new Set(texts.map(fold))]
    .slice(0, MOST_OFFERED)
    .flatMap((key) => distinct.get(key) ?? [])
    .map((each) => ({ text: each, category: findCategory(market, categoryOf(each) ?? '')?.id }));
}
