import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { bankDetailsSchema } from '#domain/credit/credit.ts';
import {
  type PriceList,
  priceListSchema,
  priceProblems,
  tidyPrices,
} from '#domain/credit/promotion.ts';
import { DEFAULT_LOCALE } from '#domain/locales.ts';
import type { Market } from '#domain/market/market.ts';
import { presentationShape } from '#domain/market/site-input.ts';
import { problemOf } from '#domain/validation/field-problems.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { Refusal, wordRefusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { exportPresentation, preparePresentation } from '../brand/presentation-file.ts';
import { readPart, savePart } from '../brand/site-parts.ts';
import { changeMarket, currentMarket, lockedMarket } from '../market-store.ts';
import { readPrices, storedPrices } from '../promotion-prices.ts';
import { marketUsage } from '../usage.ts';
import { marketSectionsSchema } from './market-sections.ts';
import { replaceMarket } from './replace-market.ts';

const FORMAT = 1;
const FAULTS_SHOWN = 10;

const siteFileSchema = marketSectionsSchema.extend({
  ...presentationShape,
  promotionPrices: priceListSchema.nullable().optional(),
  bankDetails: bankDetailsSchema.optional(),
  joutiaSite: z.literal(FORMAT).optional(),
});

/** Parsing puts every object's keys in one order, whichever way it was made. */
function sectionsOf({ country, currency, categories, places }: Market) {
  return marketSectionsSchema.parse({ country, currency, categories, places });
}

/** Everything that makes this site its own. Two exports of one site are equal, so it can live in git. */
export async function exportSite(context: Context) {
  return {
    joutiaSite: FORMAT,
    ...(await exportPresentation(context)),
    promotionPrices: (await readPrices(context.db)).value,
    bankDetails: (await readPart(context.db, 'bankDetails')).value ?? '',
    ...sectionsOf(await currentMarket(context.db)),
  };
}

function describeFault(issue: z.core.$ZodIssue): string {
  const isStray = issue.code === 'unrecognized_keys';
  const path = z.core.toDotPath([...issue.path, ...(isStray ? issue.keys.slice(0, 1) : [])]);
  const { code, values } = isStray ? { code: 'unknown_field', values: {} } : problemOf(issue);
  const reason =
    code === 'invalid' ? issue.message : wordsIn(DEFAULT_LOCALE)(`field.${code}`, values);
  return `${path || 'the file'}: ${reason}`;
}

function refuse(faults: string[]): never {
  const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
  throw new Error(
    [
      'The file was refused, and nothing was changed.',
      ...faults.slice(0, FAULTS_SHOWN),
      ...more,
    ].join('\n  '),
  );
}

/** Changed categories and places have entries of their own, which tick the checklist. */
async function recordImport(write: Write, subject: string, before: Market, after: Market) {
  await recordStaffAction(write, null, { action: 'site_loaded', subject });
  const actions = { categories: 'categories_loaded', places: 'places_loaded' };
  for (const section of ['categories', 'places'] as const) {
    if (!isDeepStrictEqual(before[section], JSON.parse(JSON.stringify(after[section]))))
      await recordStaffAction(write, null, { action: actions[section], subject });
  }
}

/** Prices that the file leaves out are checked too, since it may bring another currency. */
async function savePrices(write: Write, market: Market, given: PriceList | null | undefined) {
  const list = given === undefined ? tidyPrices(market, (await readPrices(write.db)).value) : given;
  const faults = Object.entries(list ? priceProblems(market, list) : {}).map(
    ([path, { code, values }]) =>
      `promotionPrices.${path}: ${wordsIn(DEFAULT_LOCALE)(`field.${code}`, values)}`,
  );
  if (faults.length > 0) refuse(faults);
  await savePart(write, 'promotionPrices', list && storedPrices(market, list));
}

/** Takes all of the file or none of it. Gives the new market, and what stayed because ads name it. */
export async function importSite(context: Context, json: unknown, fileName: string) {
  const { data: file, error } = siteFileSchema.safeParse(json);
  if (!file) refuse(error.issues.map(describeFault));
  if (Object.keys(file).length === 0) refuse(['the file: It has no section.']);
  const savePresentation = await preparePresentation(file).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return refuse([`logo: ${wordRefusal(error, DEFAULT_LOCALE).message}`]);
  });
  const usage = await marketUsage(context.db);
  return transact(context, async (write) => {
    const before = await lockedMarket(write);
    const { market, kept } = replaceMarket(before, file, usage);
    if (market.currency.code !== before.currency.code && Object.keys(usage.categories).length > 0) {
      refuse([`currency.code: This site has ads, whose prices are in ${before.currency.code}.`]);
    }
    await savePresentation(write);
    await savePrices(write, market, file.promotionPrices);
    if (file.bankDetails !== undefined)
      await savePart(write, 'bankDetails', file.bankDetails || null);
    await recordImport(write, fileName, before, market);
    return { market: await changeMarket(write, () => market), kept };
  });
}
