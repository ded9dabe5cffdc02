import { optionsOf } from '#domain/market/attributes.ts';
import { attributesOf } from '#domain/market/categories.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { type Dice, skewedPick, skewedRank } from './skew.ts';
import {
  BRANDS_BY_CATEGORY,
  isArabicScript,
  LANGUAGES,
  QUALITY_ROWS,
  RARE_WORDS,
  rareWord,
  samplesFor,
  THINGS_BY_CATEGORY,
} from './words.ts';

const BUSIEST = [
  'cars',
  'apartments',
  'phones',
  'furniture',
  'appliances',
  'computers',
  'clothing',
];
const LEAVES = MOROCCO.categories.filter(({ parentId }) => parentId).map(({ id }) => id);
const CATEGORIES = [...new Set([...BUSIEST, ...LEAVES])]
  .filter((id) => THINGS_BY_CATEGORY.has(id))
  .map((id) => ({ id, ...samplesFor(id) }));
const USUAL_RANGES = { year: [2000, 2025], mileage: [5000, 300_000], surface: [30, 400] };

function inventAttributes(dice: Dice, category: string, brand: string | undefined) {
  const attributes: Record<string, string | number> = {};
  for (const attribute of attributesOf(MOROCCO, category)) {
    if (dice.chance(0.25)) continue;
    const options = optionsOf(attribute);
    if (options.length > 0) {
      const named = options.find(({ names }) => names.en === brand);
      attributes[attribute.id] = (named ?? skewedPick(dice, options)).id;
    } else if (attribute.kind === 'number') {
      const [least, most] = USUAL_RANGES[attribute.id] ?? [attribute.min + 1, attribute.min + 5];
      attributes[attribute.id] = dice.between(least, most);
    } else if (brand) attributes[attribute.id] = brand;
  }
  return attributes;
}

/** What a seller might type. Categories, cities, things, brands and words are all skewed. */
export function inventAd(dice: Dice) {
  const category = skewedPick(dice, CATEGORIES);
  const column = Number(dice.weighted(LANGUAGES));
  const arabic = isArabicScript(column);
  const word = (rows: string[][][]) => {
    const row = skewedPick(dice, rows);
    return skewedPick(dice, row[column] ?? row[1]) || row[0][0];
  };
  const rare = () => rareWord(skewedRank(dice, RARE_WORDS), arabic);
  const things = THINGS_BY_CATEGORY.get(category.id);
  const brands = BRANDS_BY_CATEGORY.get(category.id);
  const brand = brands && dice.chance(0.8) ? skewedPick(dice, brands) : undefined;

  const title = [
    word(things),
    brand && (brand[Number(arabic)][0] || brand[0][0]),
    dice.chance(0.6) && word(QUALITY_ROWS),
    dice.chance(0.3) && rare(),
    dice.chance(0.3) && dice.between(2, 2025),
  ];
  const sentences = Array.from({ length: dice.between(2, 5) }, () =>
    dice.pick(arabic ? category.arabic : category.latin),
  );
  const price = dice.pick(category.prices);
  return {
    title: title.filter(Boolean).join(' '),
    description: `${sentences.join(' ')} ${word(things)} ${word(QUALITY_ROWS)}, ${rare()} ${rare()}.`,
    price:
      price && dice.chance(0.92) ? Math.ceil((price * 3 ** (2 * dice.next() - 1)) / 10) * 10 : null,
    category: category.id,
    city: skewedPick(dice, MOROCCO.places).id,
    attributes: inventAttributes(dice, category.id, brand?.[0][0]),
  };
}
