import type { Reading } from '#domain/listings/search-query.ts';
import { categoriesBelow } from '#domain/market/categories.ts';
import {
  askedMeanings,
  completeLast,
  type Demand,
  demandOf,
  demandOfAll,
  isFiller,
  isWish,
  type QueryContext,
  spokenWords,
} from './demands.ts';
import { all, any, distinct, EVERYTHING, type Expression, NOTHING } from './expression.ts';
import { type NamedPlace, placeAt } from './query-place.ts';
import { ranksOf } from './ranks.ts';
import { type Phrase, readProse, readQuery } from './read-text.ts';
import { placeReading, spellingReadings } from './readings.ts';
import { siteWordAt } from './site-words.ts';
import { filterTerm, titleTerm } from './terms.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface TextPlan {
  match: Expression;
  /** Best first. A match ranks by the first one that holds for it; the last always does. */
  ranks: Expression[];
  place: string | undefined;
  readings: Reading[];
}

const MOST_DEMANDS = 16;
/** In 'Tapis de Rabat' the city is a style; in 'Villa à 20 min de Rabat' it is not the place. */
const TIED_TO_A_PLACE = ['property', 'vehicles', 'jobs', 'services'];

function cityDemand({ ids }: NamedPlace, name: Phrase[], { market }: QueryContext): Demand {
  const city = any(ids.map((id) => filterTerm('city', id)));
  const named = all(name.flatMap(spokenWords).map((word) => titleTerm(word.stem)));
  const goods = categoriesBelow(market, null).filter(({ id }) => !TIED_TO_A_PLACE.includes(id));
  const isGoods = any(goods.map(({ id }) => filterTerm('category', id)));
  return { typed: city, loose: any([city, all([named, isGoods])]) };
}

/** Many sellers write the district in their text and leave its field empty. */
function districtDemand({ ids }: NamedPlace, name: Phrase[], context: QueryContext): Demand {
  const district = any(ids.map((id) => filterTerm('district', id)));
  const { typed, loose } = demandOfAll(name, context);
  return { typed: any([district, typed]), loose: any([district, loose]) };
}

/** What the words of a query ask for, and how to rank what they find. */
export function planText(text: string, vocabulary: Vocabulary): TextPlan {
  const none = { place: undefined, readings: [] };
  if (!text.trim()) return { match: EVERYTHING, ranks: [EVERYTHING], ...none };
  const phrases = readQuery(text, vocabulary.rareWords);
  const things = phrases.filter((phrase) =>
    askedMeanings(phrase).some(({ kind }) => kind !== 'quality'),
  );
  const context = { ...vocabulary, text, takesMotifs: things.length > 1 };
  const onlyFillers = phrases.every((phrase) => isFiller(phrase) || isWish(phrase));
  const synonyms = vocabulary.synonyms.map((group) => group.map(readProse));
  let demands: Demand[] = [];
  const cities: Demand[] = [];
  const readings: Reading[] = [];

  for (let at = 0; at < phrases.length && demands.length < MOST_DEMANDS; ) {
    const phrase = phrases[at];
    const siteWord = siteWordAt(phrases.slice(at), synonyms, context);
    const place = siteWord ? undefined : placeAt(vocabulary.market, phrases, at, text);
    if (siteWord) demands.push(siteWord.demand);
    else if (place) {
      const name = phrases.slice(at, at + place.length);
      if (place.kind === 'place') cities.push(cityDemand(place, name, context));
      else demands.push(districtDemand(place, name, context));
      readings.push(placeReading(place, phrases, at, text));
    } else if (phrase && (onlyFillers || !(isFiller(phrase) || isWish(phrase)))) {
      demands.push(demandOf(phrase, context));
      readings.push(...spellingReadings(phrase, text));
      if (at === phrases.length - 1) demands = completeLast(demands, phrases, context);
    }
    at += siteWord?.length ?? place?.length ?? 1;
  }
  if (demands.length + cities.length === 0) return { match: NOTHING, ranks: [], ...none };

  const inCity = cities.length > 0 ? any(cities.map((city) => city.typed)) : EVERYTHING;
  const nearCity = cities.length > 0 ? any(cities.map((city) => city.loose)) : EVERYTHING;
  const ranks = [...ranksOf(demands, phrases), EVERYTHING].map((rank) => all([rank, inCity]));
  const met = demands.map(({ loose, categories = NOTHING }) => any([loose, categories]));
  return {
    match: all([...met, nearCity]),
    ranks: distinct([...ranks, EVERYTHING]).filter((rank) => rank !== NOTHING),
    place: readings.find(({ kind }) => kind === 'place')?.value.split(',')[0],
    readings,
  };
}
