/** What the index holds of an ad. */
export interface Entry {
  price: number | null;
  /** A hash of the seller's id. Entries from an older index lack it until they are rebuilt. */
  seller?: number;
  /** The numeric attributes. */
  numbers: Record<string, number>;
  /** Lines of 'name=value', its city first. */
  facets: string[];
  /** Parted by spaces. */
  terms: string;
}

/** A segment's ads, slot by slot, in flat lists: a million take some 40 MB. */
export interface Columns<List extends ArrayLike<number> = ArrayLike<number>> {
  keys: List;
  prices: List;
  sellers: List;
  /** The facet lines and attribute ids that the codes below stand for. */
  names: string[];
  /** Slot n has the items from `starts[n]` up to `starts[n + 1]`. */
  facetStarts: List;
  facetCodes: List;
  numberStarts: List;
  numberCodes: List;
  numberValues: List;
}

const NO_PRICE = -1;

export class ColumnWriter {
  readonly columns: Columns<number[]> = {
    ...{ keys: [], prices: [], sellers: [], names: [], facetStarts: [0], facetCodes: [] },
    ...{ numberStarts: [0], numberCodes: [], numberValues: [] },
  };
  private readonly codes = new Map<string, number>();

  /** Gives the ad's slot. */
  add(key: number, { price, seller = 0, facets, numbers }: Entry): number {
    const { columns } = this;
    columns.prices.push(price ?? NO_PRICE);
    columns.sellers.push(seller);
    for (const line of facets) columns.facetCodes.push(this.codeOf(line));
    columns.facetStarts.push(columns.facetCodes.length);
    for (const [id, value] of Object.entries(numbers)) {
      columns.numberCodes.push(this.codeOf(id));
      columns.numberValues.push(value);
    }
    columns.numberStarts.push(columns.numberCodes.length);
    return columns.keys.push(key) - 1;
  }

  private codeOf(name: string): number {
    const code = this.codes.get(name) ?? this.columns.names.push(name) - 1;
    this.codes.set(name, code);
    return code;
  }
}

/** The numbers in the smallest kind of list that holds them exactly. */
function packed(numbers: number[]): ArrayLike<number> {
  if (numbers.every((value) => (value & 0xffff) === value)) return new Uint16Array(numbers);
  if (numbers.every((value) => (value | 0) === value)) return new Int32Array(numbers);
  return new Float64Array(numbers);
}

/** A property's name is kept once, however many segments have that text. */
const shared = (name: string) => Object.keys({ [name]: true })[0] ?? name;

export function readColumns(json: string): Columns {
  const stored: Columns<number[]> = JSON.parse(json);
  return {
    keys: packed(stored.keys),
    prices: packed(stored.prices),
    sellers: packed(stored.sellers ?? []),
    names: stored.names.map(shared),
    facetStarts: packed(stored.facetStarts),
    facetCodes: packed(stored.facetCodes),
    numberStarts: packed(stored.numberStarts),
    numberCodes: packed(stored.numberCodes),
    numberValues: packed(stored.numberValues),
  };
}

export function priceAt({ prices }: Columns, slot: number): number | null {
  const price = prices[slot] ?? NO_PRICE;
  return price === NO_PRICE ? null : price;
}

export function numberAt(columns: Columns, slot: number, id: string): number | undefined {
  const { numberStarts, numberCodes, numberValues, names } = columns;
  for (let at = numberStarts[slot] ?? 0; at < (numberStarts[slot + 1] ?? 0); at++) {
    if (names[numberCodes[at] ?? 0] === id) return numberValues[at];
  }
  return undefined;
}

/** An ad's facet lines and numbers, as its entry gave them. */
export function valuesAt(columns: Columns, slot: number): Pick<Entry, 'facets' | 'numbers'> {
  const { facetStarts, facetCodes, numberStarts, numberCodes, numberValues, names } = columns;
  const facets: string[] = [];
  const numbers: Entry['numbers'] = {};
  for (let at = facetStarts[slot] ?? 0; at < (facetStarts[slot + 1] ?? 0); at++) {
    facets.push(names[facetCodes[at] ?? 0] ?? '');
  }
  for (let at = numberStarts[slot] ?? 0; at < (numberStarts[slot + 1] ?? 0); at++) {
    numbers[names[numberCodes[at] ?? 0] ?? ''] = numberValues[at] ?? 0;
  }
  return { facets, numbers };
}

export function cityCodeAt({ facetStarts, facetCodes }: Columns, slot: number): number {
  return facetCodes[facetStarts[slot] ?? 0] ?? 0;
}

/** Adds one to `counts` at the code of each of the ad's facet lines. */
export function countFacetsAt(columns: Columns, slot: number, counts: Uint32Array): void {
  const { facetStarts, facetCodes } = columns;
  for (let at = facetStarts[slot] ?? 0; at < (facetStarts[slot + 1] ?? 0); at++) {
    const code = facetCodes[at] ?? 0;
    counts[code] = (counts[code] ?? 0) + 1;
  }
}
