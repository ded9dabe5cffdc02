import { type Attributes, checkAttributes } from '#domain/market/attributes.ts';
import { attributesOf } from '#domain/market/categories.ts';
import type { Attribute, Market } from '#domain/market/market.ts';
import { readNumber } from '#domain/prices/read-number.ts';
import { fold } from '#domain/text/fold.ts';
import { nameKey } from '#domain/text/names.ts';
import { withoutExponent } from './cell-text.ts';

const GROUND_FLOOR = new Set(['rezdechaussee', 'rdc', 'groundfloor', 'ارضي', 'الطابقالارضي']);
/** What people write after a count: '3 Pièces', '2ème étage', '5 portes'. */
const COUNTED =
  /(?<=\d) ?(?:er|ere|e|eme|st|nd|rd|th)? ?(?:pieces?|chambres?|ch|(?:bed|bath)?rooms?|salles? de bains?|sdb|portes|doors|etage|floor|kms|غرف|غرفه|ابواب)?$/;
const DATE = /^(?:(\d{4})[-/.]\d\d?(?:[-/.]\d\d?)?|(?:\d\d?[-/.]){1,2}(\d{4}))(?:[ t]\d\d:.*)?$/;
const RANGE = /^(?:de |entre )?([\d .,]+)(?:km)? ?(?:[-–]|a|et|to) ?([\d .,]+)(?:km)?$/;
const BOUND = /^(?:plus de|over|environ|[+>~≈]) ?([\d .,]+)(?:km)?$/;
const THOUSANDS = /^(\d+) ?k(?: ?km)?$/;

/** A column that fills another attribute in a category that lacks its own. */
const STAND_INS: Record<string, string> = { make: 'brand', brand: 'make', size: 'surface' };

export interface AttributeReading {
  attributes: Attributes;
  /** The fields whose value makes no sense, and those that the category has no place for. */
  invalid: string[];
  unplaced: string[];
}

/** Classified sites give a mileage as a bracket. Its middle is kept. */
function approximate(cell: string): number | undefined {
  const text = fold(cell).replace(/\s+/g, ' ');
  const ends = (RANGE.exec(text) ?? BOUND.exec(text))?.slice(1).map(readNumber) ?? [];
  const [low, high = low] = ends;
  if (low === undefined || high === undefined || ends.includes(undefined) || high < low)
    return undefined;
  return low === high ? low : Math.round((low + high) / 200) * 100;
}

/** A cell as the attribute's own check understands it. */
function plainValue({ id, kind }: Attribute, cell: string): string | number {
  if (kind !== 'number' || /^[1-9]\d*$/.test(cell)) return cell;
  if (id === 'floor' && GROUND_FLOOR.has(nameKey(cell))) return 0;
  const text = fold(withoutExponent(cell)).replace(/\s+/g, ' ');
  const date = id === 'year' && DATE.exec(text);
  if (date) return date[1] ?? date[2] ?? cell;
  return text.replace(THOUSANDS, '$1000').replace(COUNTED, '');
}

/** The attribute that a field fills in a category, if any. */
export function attributeFor(
  market: Market,
  category: string,
  field: string,
): Attribute | undefined {
  const offered = attributesOf(market, category);
  return (
    offered.find(({ id }) => id === field) ?? offered.find(({ id }) => id === STAND_INS[field])
  );
}

/** Reads the cells that hold details, by their field. One that makes no sense does not cost the ad. */
export function readAttributes(
  market: Market,
  category: string,
  cells: Record<string, string>,
  deal: string | undefined,
): AttributeReading {
  const values: Record<string, string | number | undefined> = { deal };
  const fieldOf = new Map<string, string>();
  const unplaced: string[] = [];
  for (const [field, cell] of Object.entries(cells)) {
    const attribute = attributeFor(market, category, field);
    if (!attribute) unplaced.push(field);
    else if (attribute.id === field || !(attribute.id in cells)) {
      values[attribute.id] = plainValue(attribute, cell);
      fieldOf.set(attribute.id, field);
    }
  }
  values.approximateMileage = approximate(cells.mileage ?? '');
  values.mileage = values.approximateMileage ?? values.mileage;
  const { attributes, problems } = checkAttributes(market, category, values);
  return {
    attributes,
    invalid: problems.flatMap(({ id }) => fieldOf.get(id) ?? []),
    unplaced,
  };
}
