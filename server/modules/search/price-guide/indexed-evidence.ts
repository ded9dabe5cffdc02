import { TERMS_OF_DEAL } from '#domain/price-guide/circles.ts';
import {
  type Evidence,
  type Facts,
  isRealPrice,
  type Voices,
} from '#domain/price-guide/evidence.ts';
import type { Expression } from '#domain/search/expression.ts';
import { remembering } from '#domain/search/remembering.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { eachMatchIn, type Hit, newestFirst, scopeOf } from '../matches.ts';
import { MOST_COUNTED } from '../most-counted.ts';
import { hasSlot } from '../segments/bits.ts';
import { type Columns, type Entry, priceAt, valuesAt } from '../segments/columns.ts';
import { SEGMENT_SIZE } from '../segments/segment-size.ts';
import type { TermSets } from '../segments/term-sets.ts';

/** These bound the work, however many ads the site has. */
const MOST_ADS = 240;
const ADS_PER_VOICE = 10;
const MOST_SEEN_ELSEWHERE = 2000;
/** With this many ads that count, a wider circle has nothing to add. */
const ENOUGH_ADS = 12;

export type IndexedEvidence = Evidence & { key: number };

const factOfLine = remembering((line) => {
  const [, name, value = ''] = /^(?:attr\.|(?=city=))(.+?)=(.*)$/.exec(line) ?? [];
  return name && !TERMS_OF_DEAL.includes(name) && { name, value: foldedWords(value).join('') };
});

export function factsOf({ facets, numbers }: Pick<Entry, 'facets' | 'numbers'>): Facts {
  const facts: Facts = {};
  for (const line of facets) {
    const fact = factOfLine(line);
    if (fact) facts[fact.name] = fact.value;
  }
  return Object.assign(facts, numbers);
}

/** Visits matches, about newest first, until `visit` answers false. */
function walk(
  sets: TermSets,
  match: Expression,
  visit: (key: number, columns: Columns, slot: number, place: number) => boolean,
): void {
  const eachMatch = eachMatchIn(sets, scopeOf(match));
  let goesOn = true;
  for (const [place, { columns }] of newestFirst(sets)) {
    eachMatch(place, (key, slot) => {
      goesOn &&= visit(key, columns, slot, place);
    });
    if (!goesOn) return;
  }
}

interface Wanted {
  circles: Expression[];
  voices: Voices;
  /** The ad that is being compared, if it is in the index. */
  ownKey: number | undefined;
  needsPrice: boolean;
}

/** The newest ads of one circle. A seller with many takes only the room that the others leave. */
function newestIn(
  sets: TermSets,
  match: Expression,
  room: number,
  voices: Voices,
  accepts: (hit: Hit) => boolean,
) {
  const taken = new Map<number, number>();
  const [first, spare]: [Hit[], Hit[]] = [[], []];
  let [seen, voiced] = [0, 0];
  walk(sets, match, (key, columns, slot) => {
    const hit = { key, columns, slot };
    if (accepts(hit)) {
      const seller = columns.sellers[slot] ?? 0;
      const count = taken.get(seller) ?? 0;
      taken.set(seller, count + 1);
      if (count < voices(seller)) voiced++;
      (count < ADS_PER_VOICE * voices(seller) ? first : spare).push(hit);
    }
    return first.length < room && ++seen < MOST_COUNTED;
  });
  return { hits: [...first, ...spare.slice(0, room - first.length)], voiced };
}

/** The ads of the narrowest circles that hold enough. */
export function evidenceIn(sets: TermSets, { circles, voices, ownKey, needsPrice }: Wanted) {
  const found = new Map<number, IndexedEvidence>();
  const accepts = ({ key, columns, slot }: Hit) =>
    key !== ownKey && !found.has(key) && (!needsPrice || isRealPrice(priceAt(columns, slot)));
  let counting = 0;
  for (const [circle, match] of circles.entries()) {
    if (counting >= ENOUGH_ADS) break;
    const { hits, voiced } = newestIn(
      sets,
      match,
      circle === 0 ? MOST_ADS : MOST_ADS / 2,
      voices,
      accepts,
    );
    counting += voiced;
    for (const { key, columns, slot } of hits) {
      const [seller = 0, price] = [columns.sellers[slot], priceAt(columns, slot)];
      found.set(key, { key, seller, circle, price, facts: factsOf(valuesAt(columns, slot)) });
    }
  }
  return [...found.values()];
}

/** How many ads each seller has among the newest of the field, outside the narrowest circle. */
export function adsElsewhere(sets: TermSets, field: Expression, narrowest: Expression) {
  const inside = sets.holding(narrowest);
  const counts = new Map<number, number>();
  let seen = 0;
  walk(sets, field, (_key, columns, slot, place) => {
    if (hasSlot(inside, place * SEGMENT_SIZE + slot)) return true;
    const seller = columns.sellers[slot] ?? 0;
    counts.set(seller, (counts.get(seller) ?? 0) + 1);
    return ++seen < MOST_SEEN_ELSEWHERE;
  });
  return counts;
}
