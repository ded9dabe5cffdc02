import type { AdValues } from '#domain/csv/csv-import.ts';
import type { Market } from '#domain/market/market.ts';
import { OTHER_PLACE, resolvePlace, resolveStored } from '#domain/market/places.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { nameKey } from '#domain/text/names.ts';
import { contentOf, type Facts, factsOf, stampedValue, stampSays } from '../facts.ts';
import type { StockAd } from '../origins.ts';

/** An ad and a row that differ in more than the price or the text must agree on this many things. */
const AGREEMENTS_NEEDED = 4;

/** What makes two ads the same. Not the category, which may be a suggestion that later changes. */
export function contentKey(facts: Facts): string {
  return JSON.stringify(
    Object.entries(facts)
      .filter(([name]) => name !== 'category')
      .sort(),
  );
}

/** An ad's content as a row would read today: its place may have been merged or adopted since. */
export function currentContent(market: Market, ad: StockAd) {
  return { ...contentOf(ad), ...resolveStored(market, ad) };
}

export interface Likeness {
  /** The things, beside the title, that both say and in which they agree. */
  agreements: number;
  /** Those in which they disagree. What only one of them says is neither. */
  conflicts: string[];
  priceGap: number;
}

/** 'Dacia Logan' and 'Dacia Logan 2017', but not 'Red chair' and 'Blue chair'. */
function isTitleWithin(some: string, other: string): boolean {
  const [a, b] = [foldedWords(some), foldedWords(other)];
  return a.every((word) => b.includes(word)) || b.every((word) => a.includes(word));
}

/**
 * Compares a row with ads. An ad may have been read from the same row under another mapping, so a
 * value of its own that stands in any cell is no conflict. Nor is one that was edited in the app.
 * `given` names the fields that the row speaks of, if only by an empty cell.
 */
export function likenessTo(market: Market, row: AdValues, cells: string[], given: string[] = []) {
  const rowFacts = factsOf(row);
  const cellKeys = new Set(cells.map(nameKey));

  function standsInRow(name: string, value: string): boolean {
    if (name === 'price') {
      const prices = cells.map((cell) => parsePrice(cell, market.currency));
      return prices.some((price) => 'amount' in price && String(price.amount) === value);
    }
    // A small number, such as a count of rooms, may be in another cell by chance.
    return value.length > 2 && cellKeys.has(nameKey(value));
  }

  function placeAgrees(ad: ReturnType<typeof currentContent>): boolean | undefined {
    if ([ad, row].some(({ city, locality }) => city === OTHER_PLACE && !locality)) return undefined;
    const [adPart, rowPart] = [ad, row].map(({ district, locality }) => district ?? locality);
    if (ad.city === row.city && (!adPart || !rowPart || adPart === rowPart)) return true;
    const isInRow = cells.some((cell) => {
      const { city, district, locality } = resolvePlace(market, cell);
      return city === ad.city && (district ?? locality) === adPart;
    });
    return isInRow && (ad.city !== row.city || Boolean(adPart)) ? undefined : false;
  }

  /** Nothing, unless the ad is plainly the one that the row describes. */
  return (stored: StockAd): Likeness | undefined => {
    const { reference, stamp } = stored;
    if (reference && row.reference && !cellKeys.has(nameKey(reference))) return undefined;
    const ad = currentContent(market, stored);
    const facts = factsOf(ad);
    const wasSaid = (name: string) =>
      stamp !== null && stampSays(stamp, name, rowFacts[name] ?? '');

    let agreements = 0;
    const conflicts: string[] = [];
    for (const [name, value] of Object.entries(facts)) {
      if (name === 'title' || name === 'category' || !value || !rowFacts[name]) continue;
      const agrees = name === 'city' ? placeAgrees(ad) : value === rowFacts[name];
      if (agrees || (agrees === false && wasSaid(name))) agreements++;
      else if (agrees === false && !standsInRow(name, value)) conflicts.push(name);
    }

    // A bare 'Flat' contradicts no flat, and would wipe the price and details of the one it took.
    const emptied = given.filter((name) => !rowFacts[name] && stamp && stampedValue(stamp, name));
    if (emptied.length > Math.max(1, agreements)) return undefined;

    const isWellKnown = agreements >= AGREEMENTS_NEEDED;
    const sharesText = ad.description !== '' && facts.description === rowFacts.description;
    const isRepricedOrReworded = conflicts.every(
      (name) => name === 'price' || name === 'description',
    );
    const hasSameTitle = nameKey(ad.title) === nameKey(row.title) || wasSaid('title');
    const isPlain = hasSameTitle
      ? conflicts.length <= (isRepricedOrReworded ? 1 : 0) + (isWellKnown ? 1 : 0)
      : cellKeys.has(nameKey(ad.title))
        ? conflicts.length <= (isRepricedOrReworded && (sharesText || isWellKnown) ? 1 : 0)
        : conflicts.length === 0 &&
          (sharesText || isWellKnown) &&
          isTitleWithin(ad.title, row.title);
    const priceGap = Math.abs((ad.price ?? 0) - (row.price ?? 0));
    return isPlain ? { agreements, conflicts, priceGap } : undefined;
  };
}

export function closestFirst(a: Likeness, b: Likeness): number {
  return (
    a.conflicts.length - b.conflicts.length ||
    b.agreements - a.agreements ||
    a.priceGap - b.priceGap
  );
}
