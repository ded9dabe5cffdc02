import { z } from 'zod';
import { timeSchema } from '../validation/fields.ts';

export const PERIOD_DAYS = [7, 30, 90] as const;

/** docs/figures.md gives the method of each. */
const measuresSchema = z.object({
  visitors: z.number(),
  searches: z.number(),
  emptySearches: z.number(),
  ads: z.number(),
  adsWithLead: z.number(),
  conversations: z.number(),
  answered: z.number(),
  /** The median wait of the answered conversations, or null without any. */
  replyMinutes: z.number().nullable(),
  sales: z.number(),
  /** In the site's currency. Only while promotion has prices. */
  revenue: z.number().optional(),
});
export type Measures = z.infer<typeof measuresSchema>;

const rowsSchema = z.array(measuresSchema.extend({ id: z.string() }));

export const figuresSchema = z.object({
  countedAt: timeSchema,
  total: measuresSchema,
  /** Each row's id is a day in UTC, a top-level category or a city. */
  days: rowsSchema,
  categories: rowsSchema,
  cities: rowsSchema,
});
export type Figures = z.infer<typeof figuresSchema>;

export const missedSearchSchema = z.object({
  id: z.string(),
  words: z.string(),
  count: z.number(),
  /** Other words that do find ads. */
  suggestion: z.string().nullable(),
});
export type MissedSearch = z.infer<typeof missedSearchSchema>;
