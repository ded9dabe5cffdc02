import { type Attributes, optionsOf } from '#domain/market/attributes.ts';
import { attributesOf } from '#domain/market/categories.ts';
import type { Attribute, Market } from '#domain/market/market.ts';
import { readNumber } from '#domain/prices/read-number.ts';
import { fold, foldedWords } from '#domain/text/fold.ts';
import { nameKey } from '#domain/text/names.ts';
import { PRICE_UNITS } from './lexicon/plain-words.ts';
import { ancestorsOf, type Concept, isModel } from './lexicon.ts';
import { measureCode } from './measures.ts';
import { type Mention, titleMentions } from './mentions.ts';
import { readTitle } from './read-text.ts';
import { remembering } from './remembering.ts';

interface Title {
  written: string;
  folded: string;
  mentions: Mention[];
  /** The makers and models of the thing sold. */
  brands: Concept[];
}

/** Every value that the title may be giving. Two different ones count as none. */
type Reader = (title: Title, attribute: Attribute) => (string | number | undefined)[];

const FIGURE = '(\\d{1,3}(?:[ .,]\\d{3})+|\\d+(?:[.,]\\d\\d?)?)';
/** Only whole words count, but a figure may touch its unit. */
const figureBefore = (unit: string) =>
  new RegExp(`(?:^|[^a-z\\d.,])${FIGURE} ?(?:${unit})(?![\\p{L}\\d])`, 'gu');
const KILOMETRES = figureBefore('kms?|klm|kilometres?|كم|كلم');
const THOUSAND_KILOMETRES = figureBefore('(?:k|mille|الف) ?(?:kms?|كم|كلم)');
const SQUARE_METRES = figureBefore('m ?2|sqm|م ?2');
const METRES = figureBefore('m(?! 2\\b)|met(?:re|er)s?|م|مترا?');
const HECTARES = figureBefore('ha|hectares?|هكتار(?:ات)?');
const GIGABYTES = figureBefore('g[ob]?|gigas?|جيغا|جيجا');
const TERABYTES = figureBefore('t[ob]|tera');
const YEAR = new RegExp(
  `(?:^|[^\\p{L}\\d.,])(?:model?e? ?)?(19[5-9]\\d|20[0-3]\\d)(?![\\p{L}\\d]| ?(?:km|cc|${PRICE_UNITS}))`,
  'gu',
);
/** 'à 300 m de la plage' is a distance. */
const DISTANCE = /^ (?:de|du|des|from|من|عن)\s/;
/** Makers whose models are numbers, some of which read like years. */
const NUMBERED_MODELS: Record<string, RegExp> = {
  peugeot: /\b([1-8]0[1-9]|[2-5]008)\b/,
  fiat: /\b(500[xlc]?)\b/,
};
/** A figure after a dash is a year, which sites add to a title. */
const NO_DASH_BEFORE = '^ ?|[^-] |[^- ]';
const MOST_MEMORY_GB = 12;

function figures({ folded }: Title, pattern: RegExp, scale = 1, unless?: RegExp): number[] {
  if (folded.search(pattern) < 0) return [];
  return [...folded.matchAll(pattern)]
    .filter((match) => !unless?.test(folded.slice(match.index + match[0].length)))
    .flatMap(([, figure = '']) => readNumber(figure) ?? [])
    .map((value) => Math.round(value * scale));
}

/** A brand and those above it, the maker last. */
const lineageOf = (brand: Concept) =>
  [brand, ...ancestorsOf(brand)].filter(({ kind }) => kind === 'brand');

/** The options that some concepts of the lexicon stand for, in whatever language the title is. */
const byConcept =
  (options: Record<string, string>): Reader =>
  ({ mentions }) =>
    mentions.flatMap(({ concepts: [own] }, at) => {
      const isDenied = /^(?:non|pas|sans|not|غير)$/.test(
        mentions[at - 1]?.phrase.words[0]?.text ?? '',
      );
      return own && !isDenied && Object.hasOwn(options, own.id) ? options[own.id] : [];
    });

const byMeasure: Reader = ({ mentions }, { id }) =>
  mentions
    .flatMap(({ phrase }) => phrase.words)
    .map(({ code = '' }) => [code, Number.parseInt(code, 10)] as const)
    .flatMap(([code, value]) => (code === measureCode(id, value) ? value : []));

const make: Reader = (title, attribute) => {
  const options = optionsOf(attribute);
  const makers = title.brands.flatMap((brand) => lineageOf(brand).at(-1) ?? []);
  return makers.flatMap(({ name }) => {
    const key = nameKey(name);
    const isNamed = ({ id }: { id: string }) =>
      nameKey(id) === key || id.split('-')[0] === key || id === foldedWords(name)[0];
    return options.find(isNamed)?.id ?? [];
  });
};

const model: Reader = (title) => {
  const { mentions, written, folded } = title;
  const brands = title.brands;
  const named = brands.findLast(isModel);
  const at = mentions.findLastIndex(({ concepts }) => concepts[0] === (named ?? brands[0]));
  const [first, second] = mentions.slice(at + 1).flatMap(({ phrase }) => phrase.words);
  const code =
    second?.code &&
    first &&
    first.text.length <= 2 &&
    /^\p{L}/u.test(first.text) &&
    second.code.toUpperCase();
  if (!named) {
    const numbered = NUMBERED_MODELS[brands[0]?.id ?? '']?.exec(folded)?.[1];
    return brands.length > 0 ? [numbered?.toUpperCase() ?? (code || undefined)] : [];
  }
  // A car's generation is left to its year, while 'iPhone' or 'Série' alone names no model.
  const isFamily = named.category !== 'cars' || ['classe', 'serie'].includes(named.id);
  const generation =
    first?.code?.startsWith(named.id) && written.slice(first.start, first.end).toUpperCase();
  const ending = isFamily && (generation || code);
  if (!ending) return [named.category === 'phones' ? undefined : named.name];
  const trims = mentions
    .slice(at + 2)
    .flatMap(({ phrase }) => phrase.words.map((word) => word.text))
    .filter((word) => /^(?:pro|max|plus|ultra|mini|lite)$/.test(word));
  return [
    [named.name, ending, ...trims.map((trim) => trim.charAt(0).toUpperCase() + trim.slice(1))].join(
      ' ',
    ),
  ];
};

const year: Reader = (title) => {
  const modelNumber = NUMBERED_MODELS[title.brands[0]?.id ?? ''];
  const text = modelNumber
    ? title.folded.replace(new RegExp(`(${NO_DASH_BEFORE})${modelNumber.source}`), '$1')
    : title.folded;
  return figures({ ...title, folded: text }, YEAR);
};

/** A title gives the memory as well, which is the smaller figure. */
const storage: Reader = (title) => {
  const sizes = [
    ...figures(title, GIGABYTES, 1, /^ ?(?:de )?(?:ram|ddr)(?! ?\d+ ?g)/),
    ...figures(title, TERABYTES, 1000),
  ];
  const largest = Math.max(...sizes);
  const isComputer = title.brands.some(({ category }) => category === 'computers');
  return largest > MOST_MEMORY_GB * (isComputer ? 4 : 1) ? [largest] : [];
};

/** An F3 has two bedrooms and a living room. */
const rooms: Reader = (title, attribute) => {
  const stated = byMeasure(title, attribute);
  const type = /\b[ft]([2-7])\b/.exec(title.folded)?.[1];
  return stated.length > 0 || !type ? stated : [Number(type) - 1];
};

const READERS: Record<string, Reader> = {
  make,
  model,
  year,
  storage,
  rooms,
  brand: (title) => title.brands.map((brand) => lineageOf(brand).at(-1)?.name),
  mileage: (title) => [...figures(title, KILOMETRES), ...figures(title, THOUSAND_KILOMETRES, 1000)],
  surface: (title) => [
    ...figures(title, SQUARE_METRES),
    ...figures(title, METRES, 1, DISTANCE),
    ...figures(title, HECTARES, 10_000),
  ],
  floor: byMeasure,
  fiscalPower: (title, attribute) =>
    byMeasure(title, attribute).filter((power) => Number(power) < 50),
  fuel: byConcept({
    diesel: 'diesel',
    tdi: 'diesel',
    dci: 'diesel',
    hdi: 'diesel',
    petrol: 'petrol',
    hybrid: 'hybrid',
  }),
  gearbox: byConcept({ automatic: 'automatic', manual: 'manual' }),
  deal: byConcept({ rent: 'rent', holiday_rental: 'rent', sale: 'sale' }),
  furnished: byConcept({ furnished: 'yes' }),
  firstOwner: byConcept({ first_owner: 'yes' }),
  // 'Comme neuf' and 'pneus neufs' are too easily taken for 'neuf'.
  condition: () => [],
};

const spacedWords = remembering((name) => ` ${foldedWords(name).join(' ')} `);

/** For any other attribute, an operator's own included: an option by its name, or a figure by its unit. */
const byNames: Reader = (title, attribute) => {
  if (attribute.kind === 'number') {
    const units = Object.values(attribute.unit ?? {}).map((unit) =>
      fold(unit).replace(/[^\p{L}\d ]/gu, '.'),
    );
    return units.length > 0 ? figures(title, figureBefore(units.join('|'))) : [];
  }
  if (attribute.kind !== 'choice') return [];
  const words = ` ${foldedWords(title.folded).join(' ')} `.replace(
    / (?:non|pas|sans|not|غير) \S+/g,
    ' ',
  );
  return attribute.options
    .filter(({ id }) => !['yes', 'no', 'other'].includes(id))
    .filter(({ names, aliases = [] }) =>
      [...Object.values(names), ...aliases].some(
        (name) => name.length > 2 && words.includes(spacedWords(name)),
      ),
    )
    .map(({ id }) => id);
};

function fits(attribute: Attribute, value: string | number): boolean {
  if (attribute.kind === 'text')
    return typeof value === 'string' && value.length <= attribute.maxLength;
  if (attribute.kind !== 'number') return optionsOf(attribute).some(({ id }) => id === value);
  return typeof value === 'number' && value >= attribute.min && value <= attribute.max;
}

/** Those of a category's attributes that a title states plainly: 'Logan diesel 2018' gives four. */
export function attributesInTitle(
  market: Market,
  written: string,
  category: string,
  mentions = titleMentions(readTitle(written), category),
): Attributes {
  const subjects = mentions.filter(({ isSubject }) => isSubject).map(({ concepts }) => concepts[0]);
  const brands = subjects.filter((own): own is Concept => own?.kind === 'brand');
  const title = { written, folded: fold(written), mentions, brands };
  const found: Attributes = {};
  for (const attribute of attributesOf(market, category)) {
    const read = Object.hasOwn(READERS, attribute.id) ? READERS[attribute.id] : byNames;
    const [value, ...others] = read?.(title, attribute) ?? [];
    if (value !== undefined && others.every((other) => other === value) && fits(attribute, value))
      found[attribute.id] = value;
  }
  return found;
}
