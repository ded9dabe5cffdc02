import type { ColumnMapping } from '#domain/csv/csv-fields.ts';
import { unguarded } from '#domain/csv/spreadsheet-text.ts';
import { DESCRIPTION_MAX_LENGTH, TITLE_LENGTH } from '#domain/limits.ts';
import type { Locale } from '#domain/locales.ts';
import { type Attributes, checkAttributes } from '#domain/market/attributes.ts';
import type { Market } from '#domain/market/market.ts';
import { resolvePlace, type Whereabouts } from '#domain/market/places.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { characterCount } from '#domain/text/characters.ts';
import { visibleText } from '#domain/text/invisible.ts';
import { nameKey } from '#domain/text/names.ts';
import { isTotal } from '#server/platform/csv/csv-file.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { readCategory } from './read-category.ts';

export interface Ad extends Whereabouts {
  title: string;
  description: string;
  price: number | null;
  category: string;
  attributes: Attributes;
}

/** Why a row makes no ad. */
export interface Skip {
  code: string;
  values?: Record<string, string | number>;
}

export function wordSkip({ code, values }: Skip, locale: Locale): string {
  return wordsIn(locale)(`csv.skip.${code}`, values);
}

export interface AdReading {
  ad: Ad;
  typedCity: string;
  exportedId?: string;
}

export type RowReading = AdReading | { skip: Skip };

const MISSING = /^(?:n\/a|#n\/a|nan|null|-)$/i;
const NO_DISTRICT = /^(?:autres?(?: secteur| quartier)?|other|toute la ville|(?:حي )?آخر)$/i;
const GROUND_FLOOR = new Set(['rezdechaussee', 'rdc', 'groundfloor', 'ارضي', 'الطابقالارضي']);

const skip = (code: string, values?: Skip['values']) => ({ skip: { code, values } });

function cleaned(cell: string): string {
  return unguarded(cell.replaceAll('\0', '').replace(/\r\n?/g, '\n').trim()).trim();
}

function attributesIn(
  market: Market,
  row: Record<string, string>,
  category: string,
  deal?: string,
): Attributes {
  const given = Object.fromEntries(
    Object.entries(row).filter(([, cell]) => cell && !MISSING.test(cell)),
  );
  const floor = GROUND_FLOOR.has(nameKey(given.floor ?? '')) ? 0 : given.floor;
  // 'Marque' heads one column, which is a car's make and a phone's brand.
  const maker = given.make ?? given.brand;
  const isEither = given.make !== undefined && given.brand !== undefined;
  const { attributes } = checkAttributes(market, category, {
    deal,
    ...given,
    floor,
    ...(!isEither && { make: maker, brand: maker }),
  });
  if (!isEither && 'make' in attributes) delete attributes.brand;
  return attributes;
}

/** The ad in one row. An attribute that is missing or makes no sense does not cost the ad. */
export function readAd(
  market: Market,
  cells: string[],
  headers: string[],
  mapping: ColumnMapping,
): RowReading {
  const texts = cells.map(cleaned);
  if (!texts.some(Boolean)) return skip('empty');
  if (headers.every((header, at) => header === texts[at])) return skip('header');
  // An unquoted delimiter has shifted the cells, so none can be trusted.
  if (texts.slice(headers.length).some(Boolean)) return skip('extra_cells');

  const row: Record<string, string> = {};
  for (const [at, field] of mapping.entries()) if (field) row[field] = texts[at] ?? '';
  const { title = '', description = '', city = '', district = '' } = row;
  const isRuledLine = cells.length === 1 && !nameKey(title);
  if (!title || isRuledLine) return skip('no_title');
  if (isTotal(title) && !row.category && !city) return skip('total');
  const titleLength = characterCount(title);
  if (characterCount(visibleText(title)) < TITLE_LENGTH.min || titleLength > TITLE_LENGTH.max)
    return skip('title_length', { length: titleLength, ...TITLE_LENGTH });
  if (characterCount(description) > DESCRIPTION_MAX_LENGTH)
    return skip('description_length', { max: DESCRIPTION_MAX_LENGTH });

  const price = parsePrice(row.price ?? '', market.currency);
  if ('reason' in price)
    return skip(`price_${price.reason}`, { price: row.price?.slice(0, 40) ?? '' });
  const { category, deal } = readCategory(market, row.category ?? '', title);
  const typedCity = MISSING.test(city) ? '' : city;
  const ad = {
    title,
    description,
    price: price.kind === 'amount' ? price.amount : null,
    category,
    ...resolvePlace(
      market,
      typedCity,
      NO_DISTRICT.test(district) || MISSING.test(district) ? '' : district,
    ),
    attributes: attributesIn(market, row, category, deal),
  };
  return { ad, typedCity, exportedId: row.id };
}
