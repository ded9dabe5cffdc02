import type { ColumnMapping } from '#domain/csv/csv-fields.ts';
import { DESCRIPTION_MAX_LENGTH, REFERENCE_MAX_LENGTH, TITLE_LENGTH } from '#domain/limits.ts';
import type { Attributes } from '#domain/market/attributes.ts';
import { allAttributes } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { OTHER_PLACE, resolvePlace, type Whereabouts } from '#domain/market/places.ts';
import { remembering } from '#domain/search/remembering.ts';
import { attributesInTitle } from '#domain/search/title-attributes.ts';
import { characterCount } from '#domain/text/characters.ts';
import { visibleText } from '#domain/text/invisible.ts';
import { nameKey } from '#domain/text/names.ts';
import type { Context } from '#server/platform/context.ts';
import { isStamp } from '../facts.ts';
import {
  cleaned,
  isFormulaError,
  isGarbled,
  isMissing,
  withoutExponent,
  withoutHtml,
} from './cell-text.ts';
import { categoryChooser } from './choose-category.ts';
import { photoColumns } from './columns.ts';
import { excerpt, type Note } from './notes.ts';
import { attributeFor, readAttributes } from './read-attributes.ts';
import { readPrice, unitOfHeader } from './read-price.ts';
import { readStatus, type StockStatus } from './read-status.ts';
import { strayKind, swallowedRows } from './stray-rows.ts';

export interface Ad extends Whereabouts {
  title: string;
  description: string;
  price: number | null;
  category: string;
  attributes: Attributes;
}

/** How a file's cells are to be understood. */
export interface Layout {
  headers: string[];
  mapping: ColumnMapping;
  /** The category that the shop chose for some of its labels. */
  categories?: Record<string, string>;
}

export interface AdReading {
  ad: Ad;
  typedCity: string;
  reference?: string;
  exportedId?: string;
  exportedVersion?: string;
  status?: StockStatus;
  /** Names of files, or addresses. */
  photos?: string[];
  /** The fields and attributes that the row speaks of, if only by an empty cell. */
  given: string[];
  warnings: Note[];
}

export type RowReading = AdReading | { skip: Note };
export type AdReader = ReturnType<typeof adReader>;

const NO_DISTRICT = /^(?:autres?(?: secteur| quartier)?|other|toute la ville|(?:حي )?آخر)$/i;
const UNNAMED = /^(?:autres?|other|أخرى)$/i;
/** A scraper leaves the time of the ad after its town. */
const TIME_OF_DAY = /,\s*\d\d?:\d\d$/;
/** A comma within an address, as in '/w_800,h_600/', is followed by no new name. */
const PHOTO_SEPARATOR = /\s*[\n;|،]\s*|,\s+|[,\s]+(?=https?:\/\/)/i;

const skip = (code: string, values?: Note['values']) => ({ skip: { code, values } });

function photosIn(cell: string): string[] {
  const parts = cell.split(PHOTO_SEPARATOR);
  return parts
    .flatMap((part) => part.split(/^https?:/i.test(part) ? /(?<=\.\w{3,4}),(?=[^/]*$)/ : ','))
    .map((name) => name.trim())
    .filter((name) => name && !isMissing(name));
}

function lengthProblem(title: string, description: string, reference = '') {
  const length = characterCount(title);
  if (characterCount(visibleText(title)) < TITLE_LENGTH.min || length > TITLE_LENGTH.max)
    return skip('title_length', { length, ...TITLE_LENGTH });
  if (characterCount(description) > DESCRIPTION_MAX_LENGTH)
    return skip('description_length', { max: DESCRIPTION_MAX_LENGTH });
  if (reference.length > REFERENCE_MAX_LENGTH)
    return skip('reference_length', { max: REFERENCE_MAX_LENGTH });
  return undefined;
}

/** Reads the rows of one file. What rows share, such as labels and places, is worked out once. */
export function adReader(context: Context, market: Market, layout: Layout) {
  const { headers, mapping } = layout;
  const columnOf = new Map(mapping.map((field, at) => [field, at]));
  const has = (field: string) => columnOf.has(field);
  const headerOf = (field: string) => headers[columnOf.get(field) ?? -1] ?? '';
  const detailFields = allAttributes(market).flatMap(({ id }) => (has(id) ? id : []));
  const photosAt = photoColumns(headers, mapping);
  const categories = categoryChooser(context, market, layout.categories ?? {});
  const unitOf = remembering((field) => unitOfHeader(headerOf(field), market.currency));
  const placeOf = remembering((names) => resolvePlace(market, ...(JSON.parse(names) as [string])));

  const textIn = (cells: string[], field: string) =>
    cleaned(cells[columnOf.get(field) ?? -1] ?? '');
  function valueIn(cells: string[], field: string): string {
    const text = textIn(cells, field);
    return isMissing(text) ? '' : text;
  }

  /** What a row says of which ad it is, at almost no cost. */
  function identify(cells: string[]) {
    const reference = valueIn(cells, 'reference');
    return {
      reference: (!isFormulaError(reference) && reference) || undefined,
      exportedId: valueIn(cells, 'id') || undefined,
      label: valueIn(cells, 'category'),
    };
  }

  function titleIn(cells: string[]): string {
    const title = valueIn(cells, 'title').replace(/\s*\n\s*/g, ' ');
    if (title) return title;
    const [make, brand, model, year] = ['make', 'brand', 'model', 'year'].map((field) =>
      valueIn(cells, field).replace(UNNAMED, ''),
    );
    const maker = make || brand || '';
    if (has('title') ? !maker || !model : !maker && !model) return '';
    const name = nameKey(model ?? '').startsWith(nameKey(maker)) ? [model] : [maker, model];
    return [...name, /\d{4}/.exec(year ?? '')?.[0]].filter(Boolean).join(' ');
  }

  /** Why a row is no ad at all, whatever its cells say. */
  function shapeProblem(cells: string[]) {
    const texts = cells.map(cleaned);
    const first = texts.find(Boolean);
    if (!first) return skip('empty');
    if (texts.every((text, at) => !text || text === headers[at])) return skip('header');
    const columns = { title: mapping.indexOf('title'), price: mapping.indexOf('price') };
    const count = swallowedRows(texts, headers.length, columns);
    if (count > 0) return skip('open_quote', { count });
    // An unquoted delimiter has shifted the cells, so none can be trusted.
    if (texts.slice(headers.length).some(Boolean)) return skip('extra_cells');
    if (isStamp(textIn(cells, 'version'))) return undefined;

    const marks = ['reference', 'category', 'city'].filter(has);
    const isBare = marks.length > 0 && marks.every((field) => !textIn(cells, field));
    const stray = strayKind(first, isBare) ?? strayKind(textIn(cells, 'title'), isBare);
    if (stray) return skip(stray);
    return texts.length === 1 && !nameKey(first) ? skip('no_title') : undefined;
  }

  function priceIn(cells: string[]) {
    const field = /[1-9١-٩]/.test(valueIn(cells, 'promoPrice')) ? 'promoPrice' : 'price';
    const text = withoutExponent(textIn(cells, field));
    const units = { ofRow: valueIn(cells, 'currency'), ofColumn: unitOf(field) };
    return readPrice(isMissing(text) && !isFormulaError(text) ? '' : text, units, market.currency);
  }

  function placeIn(cells: string[]) {
    const typedCity = valueIn(cells, 'city').replace(TIME_OF_DAY, '');
    const district = valueIn(cells, 'district').replace(NO_DISTRICT, '');
    return { typedCity, place: placeOf(JSON.stringify([typedCity, district])) };
  }

  /** The category and the attributes, which depend on each other. */
  async function detailsIn(cells: string[], title: string) {
    const filled = detailFields.map((field) => [field, valueIn(cells, field)] as const);
    const details = Object.fromEntries(filled.filter(([, value]) => value));
    const label = categories.ofLabel(valueIn(cells, 'category'));
    const category =
      (label.isSure && label.category) ||
      (await categories.guess(label, title, Object.keys(details)));
    const { attributes, invalid, unplaced } = readAttributes(market, category, details, label.deal);

    const quoted = (field: string) => ({
      column: excerpt(headerOf(field)),
      value: excerpt(details[field] ?? ''),
    });
    const warnings: Note[] = invalid.map((field) => ({ code: 'dropped', values: quoted(field) }));
    if (unplaced.length > 0) {
      const columns = unplaced.map((field) => quoted(field).column).join(', ');
      warnings.push({ code: 'not_in_category', values: { columns } });
    }
    const { approximateMileage, ...filledIn } = attributes;
    if (approximateMileage !== undefined) {
      const values = { ...quoted('mileage'), kept: approximateMileage };
      warnings.push({ code: 'approximate', values });
    }
    const spokenOf = detailFields
      .filter((field) => !invalid.includes(field))
      .flatMap((field) => attributeFor(market, category, field)?.id ?? []);
    const given = new Set([...spokenOf, ...Object.keys(filledIn)]);
    if (label.isSure) given.add('category');
    return { category, attributes, given, warnings };
  }

  /** The ad in one row, or why it makes none. It may ask the search thread, so call it outside a transaction. */
  async function read(cells: string[]): Promise<RowReading> {
    const misshapen = shapeProblem(cells);
    if (misshapen) return misshapen;
    const { reference, exportedId } = identify(cells);
    const version = valueIn(cells, 'version');
    const exportedVersion = isStamp(version) ? version : undefined;
    // An export holds texts just as their seller typed them.
    const isExport = exportedVersion !== undefined;
    const title = isExport ? textIn(cells, 'title') : await withoutHtml(titleIn(cells));
    if (!title) return skip('no_title');
    const description = isExport
      ? textIn(cells, 'description')
      : await withoutHtml(valueIn(cells, 'description'));
    const broken = [title, description, textIn(cells, 'reference')].find(
      (text) => isFormulaError(text) && !isExport,
    );
    if (broken) return skip('formula_error', { value: broken });
    const tooLong = lengthProblem(title, description, reference);
    if (tooLong) return tooLong;
    const priced = priceIn(cells);
    if ('skip' in priced) return priced;

    const { category, attributes, given, warnings } = await detailsIn(cells, title);
    const stated = isExport ? {} : attributesInTitle(market, title, category);
    const { typedCity, place } = placeIn(cells);
    const status = readStatus(valueIn(cells, 'status'));
    if (status === undefined)
      warnings.push({ code: 'status', values: { value: excerpt(valueIn(cells, 'status')) } });
    if (place.city === OTHER_PLACE && place.locality && !isExport)
      warnings.push({ code: 'place', values: { value: place.locality } });
    if (isGarbled(title + description) && !isExport) warnings.push({ code: 'garbled' });
    given.add('title');
    if (has('description')) given.add('description');
    if (has('price') || priced.price !== null) given.add('price');
    if (has('city') || has('district')) given.add('city');
    const photos = photosAt.flatMap((at) => photosIn(cleaned(cells[at] ?? '')));

    return {
      ad: {
        title,
        description,
        price: priced.price,
        category,
        ...place,
        attributes: { ...stated, ...attributes },
      },
      ...{ typedCity, reference, exportedId, exportedVersion },
      status: status ?? undefined,
      photos: photos.length > 0 ? photos : undefined,
      given: [...given],
      warnings,
    };
  }

  /** The category that a label means, unless each row's title has a say. */
  function categoryOf(label: string): string | undefined {
    const { category, isSure } = categories.ofLabel(label);
    return isSure ? category : undefined;
  }

  return { identify, read, categoryOf };
}
