import { z } from 'zod';
import { findCategory } from '../market/categories.ts';
import type { Market } from '../market/market.ts';
import type { FieldProblems } from '../validation/field-problems.ts';
import { idSchema, timeSchema } from '../validation/fields.ts';
import { amountSchema } from './credit.ts';
import { decimalsOf, toMinorUnits } from './minor-units.ts';

export const PROMOTION_KINDS = ['bump', 'featured'] as const;
export type PromotionKind = (typeof PROMOTION_KINDS)[number];

const price = amountSchema.nullable().default(null);
const pricesSchema = z.strictObject({ bump: price, featured: price });
export type Prices = z.infer<typeof pricesSchema>;

/** The defaults, and the categories that differ. A null price falls back on the parent's, then the default. */
export const priceListSchema = pricesSchema.extend({
  categories: z.record(idSchema, pricesSchema).optional(),
});
export type PriceList = z.infer<typeof priceListSchema>;

export const NO_PRICES: Prices = { bump: null, featured: null };

export const hasPrice = (prices: Prices) => PROMOTION_KINDS.some((kind) => prices[kind] !== null);

export function pricesIn(market: Market, list: PriceList, categoryId: string): Prices {
  const category = findCategory(market, categoryId);
  const own = category && list.categories?.[category.id];
  const parents = category?.parentId ? list.categories?.[category.parentId] : undefined;
  const priceOf = (kind: PromotionKind) => own?.[kind] ?? parents?.[kind] ?? list[kind];
  return { bump: priceOf('bump'), featured: priceOf('featured') };
}

/** In the market's order, without the categories that have gone or have no price of their own. */
export function tidyPrices(market: Market, { bump, featured, categories }: PriceList): PriceList {
  const priced = market.categories.flatMap(({ id }) => {
    const prices = categories && Object.hasOwn(categories, id) && categories[id];
    return prices && hasPrice(prices) ? [[id, prices] as const] : [];
  });
  return { bump, featured, ...(priced.length > 0 && { categories: Object.fromEntries(priced) }) };
}

/** What is wrong with a list in this market, by the path of each price. */
export function priceProblems(market: Market, list: PriceList): FieldProblems {
  const problems: FieldProblems = {};
  function check(path: string, prices: Prices) {
    for (const kind of PROMOTION_KINDS) {
      if (toMinorUnits(prices[kind] ?? 0, market.currency) !== undefined) continue;
      problems[path + kind] = { code: 'decimals', values: { max: decimalsOf(market.currency) } };
    }
  }
  check('', list);
  for (const [id, prices] of Object.entries(list.categories ?? {})) {
    if (findCategory(market, id)?.id === id) check(`categories.${id}.`, prices);
    else problems[`categories.${id}`] = { code: 'unknown_category' };
  }
  return problems;
}

export const purchaseSchema = z.object({
  kind: z.enum(PROMOTION_KINDS),
  price: z.number().optional().describe('The price that was shown. Another is never charged'),
  bought: z.number().optional().describe("The ad's `bought` when the price was shown"),
});
export type Purchase = z.infer<typeof purchaseSchema>;

export const promotionSchema = z.object({
  /** That of its entry in the ledger. */
  id: z.string(),
  kind: z.enum(PROMOTION_KINDS),
  price: z.number(),
  /** A featured week is 'stopped' while staff keep the ad offline. */
  state: z.enum(['running', 'stopped', 'ended']),
  startedAt: timeSchema,
  /** For a bump, when its results stop being counted. */
  endsAt: timeSchema,
  results: z.object({ views: z.number(), favourites: z.number(), conversations: z.number() }),
});
export type Promotion = z.infer<typeof promotionSchema>;

const OBSTACLES = ['promotion_held', 'promotion_offline', 'promotion_renew_first'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export const promotionOfferSchema = z.object({
  title: z.string(),
  prices: z.object({ bump: z.number().nullable(), featured: z.number().nullable() }),
  balance: z.number(),
  /** The code with which a purchase would be refused. */
  obstacle: z.enum(OBSTACLES).nullable(),
  /** How many promotions the ad has had. */
  bought: z.number(),
  /** The latest of them. */
  promotions: z.array(promotionSchema),
});
export type PromotionOffer = z.infer<typeof promotionOfferSchema>;
