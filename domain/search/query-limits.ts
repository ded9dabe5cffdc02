import type { SearchQuery } from '#domain/listings/search-query.ts';
import type { Currency } from '#domain/market/market.ts';
import { anyOfWords, currencyWords } from '#domain/prices/currency-words.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { readNumber } from '#domain/prices/read-number.ts';
import { fold } from '#domain/text/fold.ts';

/** A range that the words of a query set: 'moins de 5000', 'entre 80 et 100 m²'. */
export interface Limit {
  /** 'price', or the id of an attribute. */
  kind: string;
  min: number | undefined;
  max: number | undefined;
  typed: string;
  /** The query without it. */
  without: string;
}

const CEILING =
  "(?:[àa] )?moins de|pas plus de|jusqu['’ ]?[àa]|(?:budget|prix) max(?:imum)?|maximum|max|budget(?: de)?|under|below|less than|up to|ب?[أا]?قل من|حتى|في حدود|9el m[ae]?n|a9al m[ie]?n|<=?";
const FLOOR =
  '[àa] partir de|plus de|au moins|minimum|over|above|more than|at least|ب?[أا]?ك[ثت]ر من|ابتداء من|kt[ae]?r m[ae]?n|>=?';
const BETWEEN = 'entre|between|de|from|(?:ما )?بين|من|bin';
const AND = ' (?:et|and|[àa]|to|w|[إا]لى) | و ?| ?- ?';
const PERIOD =
  ' ?(?:/ ?|par |per |a |في |لل|فال)(?:mois|jour|nuit|month|day|night|(?:ال)?(?:شهر|ليلة|يوم))';
const UNITS = {
  mileage: 'kms?|kilom[èe]tres?|كم|كلم',
  surface: 'm[2²]|m[èe]tres?(?: carr[ée]s?)?|متر|م[2²]',
};
/** What a figure may count besides money. */
const OTHER_UNITS =
  'ans?|mois|years?|months?|g[ob]?|cv|ch|kg|cm|m|l|litres?|pouces?|places?|chambres?|pi[èe]ces?|w|سنوات|سنة|غرف';

const FIGURES = '[\\d٠-٩]+(?:[ \\u00a0\\u202f.,][\\d٠-٩]{3}(?![\\d٠-٩]))*(?:[.,][\\d٠-٩]{1,2})?';
const SCALE = ' ?(?:k|mille|[أا]لف|مليون|millions?|ml?youn|melyoun)';
const END = `(?![\\p{L}\\p{N}]|[.,][\\d٠-٩])`;

function patternOf(source: string): RegExp {
  const countsSomethingElse = ` ?(?:${OTHER_UNITS})${END}| [\\d٠-٩]{3}${END}`;
  const limit = `(?<typed>${source}(?:${PERIOD})?)(?!${countsSomethingElse})`;
  return new RegExp(`(?<before>^|[^\\p{L}\\p{N}])${limit}`, 'giu');
}

/** In this order, so that the longer wordings are taken whole. */
function wordingsIn(currency: Currency): Record<string, RegExp> {
  const money = anyOfWords([
    ...currencyWords(currency),
    ...currency.smallUnits.flatMap(({ words }) => words),
  ]);
  const unit = ` ?(?:${money}|${Object.values(UNITS).join('|')})`;
  const amount = (name: string) =>
    `(?<${name}>${FIGURES}(?:${SCALE}${END})?)(?<${name}Unit>${unit})?${END}`;
  return {
    between: patternOf(`(?:${BETWEEN}) ${amount('min')}(?:${AND})${amount('max')}`),
    ceiling: patternOf(`(?<word>${CEILING}) ?:? ?${amount('max')}(?: max(?:imum)?${END})?`),
    floor: patternOf(`(?<word>${FLOOR}) ?${amount('min')}`),
    closing: patternOf(
      `${amount('max')}(?:${PERIOD})? (?<word>max(?:imum)?|au plus|or less)${END}`,
    ),
    bare: patternOf(`(?:(?:[àa]|pour|for|b|ب) ?)?${amount('max')}`),
  };
}

const wordings = new WeakMap<Currency, Record<string, RegExp>>();

/** The Max of 'iPhone 13 Pro Max 256' and 'T Max 530', and the Plus of 'S9 plus de 2018'. */
const MODEL_BEFORE = /(?:^|\s)(?:pro|xs|air|mi|note|[a-z]|[a-z]+ ?\d\d?)[\s-]*$/i;
const SMALLEST_BARE_PRICE = 50;
const SMALLEST_PRICE_AFTER_MODEL = 1000;
const isYear = (value: number) => value >= 1950 && value <= 2040 && value % 50 !== 0;

function kindOf(unit: string): string {
  const named = Object.entries(UNITS).find(([, units]) =>
    new RegExp(`^(?:${units})$`, 'i').test(unit),
  );
  return named?.[0] ?? 'price';
}

function amountOf(
  figure: string,
  kind: string,
  unit: string,
  currency: Currency,
): number | undefined {
  if (kind === 'price') {
    const price = parsePrice(`${figure} ${unit}`, currency);
    // Of two readings, the first is the one that most people mean aloud.
    return price.kind === 'ambiguous'
      ? price.choices[0]
      : price.kind === 'amount'
        ? price.amount
        : undefined;
  }
  const [, digits = '', scale] = /^([^\p{L}]+)(.*)$/u.exec(fold(figure)) ?? [];
  const value = readNumber(digits);
  return value && scale ? value * 1000 : value;
}

function rangeOf(
  wording: string,
  match: RegExpExecArray,
  currency: Currency,
): Pick<Limit, 'kind' | 'min' | 'max'> | undefined {
  const { before = '', word = '', min, max, minUnit, maxUnit } = match.groups ?? {};
  const unit = (maxUnit ?? minUnit ?? '').trim();
  const kind = kindOf(unit);
  // In 'entre 30 et 40 مليون' the scale serves both ends.
  const scale = /\p{L}+$/u.exec(max ?? '')?.[0] ?? '';
  const lower = min && !/\p{L}/u.test(min) && !/\d{4}|\d \d/.test(min) ? `${min} ${scale}` : min;
  const ends = [lower, max].map((figure) =>
    figure ? amountOf(figure, kind, unit, currency) : undefined,
  );
  const given = ends.filter((end) => end !== undefined);
  if (given.length < [min, max].filter(Boolean).length) return undefined;
  const range =
    given.length === 2
      ? { min: Math.min(...given), max: Math.max(...given) }
      : { min: ends[0], max: ends[1] };

  if (wording === 'bare')
    return kind === 'price' && (unit || /^(?:مليون|m)/i.test(scale))
      ? { kind, ...range }
      : undefined;
  if (unit || scale) return { kind, ...range };
  if (given.every(isYear)) return { kind: 'year', ...range };
  const isModel =
    /^(?:max|plus de)$/i.test(word) &&
    Math.max(...given) < SMALLEST_PRICE_AFTER_MODEL &&
    MODEL_BEFORE.test(match.input.slice(0, match.index) + before);
  const isStorage =
    /^max$/i.test(word) && given.some((value) => Number.isInteger(Math.log2(value)));
  return isModel || isStorage || Math.max(...given) < SMALLEST_BARE_PRICE
    ? undefined
    : { kind, ...range };
}

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Parts 'appartement moins de 5000' or 'clio moins de 100000 km' into its words and its ranges. */
export function splitLimits(text: string, currency: Currency): { words: string; limits: Limit[] } {
  if (!/[\d٠-٩]/.test(text)) return { words: text, limits: [] };
  const limits: Limit[] = [];
  let words = text;
  const patterns = wordings.get(currency) ?? wordingsIn(currency);
  wordings.set(currency, patterns);
  for (const [wording, pattern] of Object.entries(patterns)) {
    for (const match of words.matchAll(pattern)) {
      const { typed = '' } = match.groups ?? {};
      const range = rangeOf(wording, match, currency);
      if (!range) continue;
      limits.push({ ...range, typed, without: tidy(text.replace(typed, ' ')) });
      words = words.replace(typed, ' ');
    }
  }
  return { words: limits.length > 0 ? tidy(words) : text, limits };
}

/** A filter that is set overrules the words of the query. */
export function isOverruled(
  { kind, min, max }: Limit,
  { minPrice, maxPrice, attributes }: SearchQuery,
): boolean {
  if (kind !== 'price') return attributes?.[kind] !== undefined;
  return (
    (min === undefined || minPrice !== undefined) && (max === undefined || maxPrice !== undefined)
  );
}
