import type { Language } from '#domain/locales.ts';
import { PLACES } from '#domain/places/places.ts';
import { fold } from '#domain/text/fold.ts';
import { type Form, lexicon } from './lexicon.ts';
import { readText } from './read-text.ts';
import { isArabic } from './stem.ts';

export interface Suggestion {
  text: string;
  /** Where such things are listed. */
  category?: string;
}

const LONGEST_COMPLETED = 3;
const MOST_CITIES = 3;

let labelled: { folded: string; form: Form }[] | undefined;

/** A row lists its best spelling first, and one spelling finds the same ads as any other. */
function firstOfEach(forms: Form[]): Form[] {
  return [...new Map(forms.toReversed().map((form) => [form.concept, form])).values()].reverse();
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

/** Ways to finish what is being typed, likeliest first. Not all of them need find an ad. */
export function completeQuery(
  text: string,
  rareWords: ReadonlySet<string>,
  language: Language,
): Suggestion[] {
  const phrases = readText(text);
  const words = phrases.flatMap((phrase) => phrase.words).slice(-LONGEST_COMPLETED);
  const last = words.at(-1);
  if (!last) return [];

  const finished = words.flatMap(({ start }) =>
    formsStartingWith(text.slice(start), language).map((form) => ({
      before: text.slice(0, start),
      form,
    })),
  );
  const brand = phrases.at(-1)?.forms.find(({ concept }) => concept.kind === 'brand')?.concept;
  const models = brand ? firstOfEach(modelsOf(brand.id, isArabic(last.text))) : [];
  const offers = [...finished, ...models.map((form) => ({ before: `${text} `, form }))];
  const fromAds = [...rareWords].filter((word) => word.startsWith(last.stem)).sort();
  const cities = PLACES.map(({ names }) => (isArabic(last.text) ? names.ar : names.fr))
    .filter((name) => phrases.length > 1 && fold(name).startsWith(last.text))
    .slice(0, MOST_CITIES);
  const ending = (word: string): Suggestion => ({ text: text.slice(0, last.start) + word });
  const suggestions = [
    ...cities.map(ending),
    ...offers.map(({ before, form }) => ({
      text: before + form.label,
      category: form.concept.category,
    })),
    ...fromAds.map(ending),
  ];
  const texts = suggestions.map((each) => fold(each.text));
  return suggestions.filter((each, at) => texts.indexOf(fold(each.text)) === at);
}
