import { parsePrice } from '#domain/prices/parse-price.ts';

const CEILING = 'moins de|max|maximum|budget|under|less than|[أا]قل من|قل من';
const CURRENCY = 'dhs?|mad|dirhams?|درهم';
const FIGURES = '[\\d٠-٩]+(?:[ .,][\\d٠-٩]{3})*(?:[.,][\\d٠-٩])?';
/** Without its unit a figure may be a mileage, a surface or the Max of a phone's name. */
const BUDGET = new RegExp(
  `(?<!\\p{L})(?:(?:${CEILING}) (?<stated>${FIGURES} ?(?:k ?)?(?:${CURRENCY}|مليون))|(?<bare>${FIGURES} ?مليون))(?!\\p{L})`,
  'iu',
);

/** Parts 'appartement moins de 500 000 dh' or 'شقة 40 مليون' into its words and its top price. */
export function splitBudget(text: string): { words: string; budget: number | undefined } {
  const { stated, bare } = BUDGET.exec(text)?.groups ?? {};
  const price = parsePrice(stated ?? bare ?? '');
  return price.kind === 'amount'
    ? { words: text.replace(BUDGET, ' '), budget: price.amount }
    : { words: text, budget: undefined };
}
