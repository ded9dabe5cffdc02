import { z } from 'zod';
import { DEFAULT_LOCALE } from '#domain/locales.ts';
import { presentationShape } from '#domain/market/site-input.ts';
import { problemOf } from '#domain/validation/field-problems.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { Refusal, wordRefusal } from '#server/platform/refusal.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { exportPresentation, preparePresentation } from '../brand/presentation-file.ts';
import { changeMarket, currentMarket, lockedMarket } from '../market-store.ts';
import { marketUsage } from '../usage.ts';
import { marketSectionsSchema } from './market-sections.ts';
import { replaceMarket } from './replace-market.ts';

const FORMAT = 1;
const FAULTS_SHOWN = 10;

const siteFileSchema = marketSectionsSchema.extend({
  ...presentationShape,
  joutiaSite: z.literal(FORMAT).optional(),
});

/** Everything that makes this site its own. Two exports of one site are equal, so it can live in git. */
export async function exportSite(context: Context) {
  const { country, currency, categories, places } = await currentMarket(context.db);
  // Parsing puts every object's keys in one order, whichever way it was made.
  return {
    joutiaSite: FORMAT,
    ...(await exportPresentation(context)),
    ...marketSectionsSchema.parse({ country, currency, categories, places }),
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

/** Takes all of the file or none of it. Gives the new market, and what stayed because ads name it. */
export async function importSite(context: Context, json: unknown) {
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
    return { market: await changeMarket(write, () => market), kept };
  });
}
