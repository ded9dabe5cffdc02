import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { typedPlace } from '#domain/market/places.ts';
import { openApp } from '#server/app.ts';
import { createUser } from '#server/modules/identity/users/create-user.ts';
import { createListing } from '#server/modules/listings/create-listing.ts';
import { onSearchThread } from '#server/modules/search/thread/search-pool.ts';
import type { Ad } from '#server/modules/shops/stock/reading/read-ad.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { readSettings } from '#server/platform/settings.ts';
import { partOf, readAds } from './ads-file.ts';
import { score } from './score.ts';

/** One account owns them all, as after an import. */
function publish(context: Context, ads: Ad[]) {
  return transact(context, async (write) => {
    const account = { username: 'evidence', email: 'evidence@example.test', passwordHash: '' };
    const owner = await createUser(write, { ...account, role: 'user', locale: 'en-US' });
    for (const ad of ads) {
      const fields = { ...ad, ...typedPlace(ad), photos: [] };
      await createListing(write, owner.id, fields, { trusted: true, quiet: true });
    }
  });
}

async function evaluate(context: Context, file: string, { part, facts }) {
  const ads = await readAds(context, file);
  const evidence = ads.filter((ad) => partOf(ad) === 'evidence');
  await publish(context, evidence);

  const trials = [];
  for (const { price, ...ad } of ads.filter((each) => each.price && partOf(each) === part)) {
    const described = { ...ad, owner_id: '', attributes: JSON.stringify(ad.attributes) };
    const guide = await onSearchThread(context, 'guidePrice', described, context.now());
    const hasFacts = facts.every((name) => (ad.attributes[name] ?? ad[name] ?? null) !== null);
    trials.push({ price, guide, hasFacts });
  }
  console.log(`${evidence.length} of ${ads.length} ads are evidence. Left out, the ${part} part:`);
  const withFacts = score(trials.filter(({ hasFacts }) => hasFacts));
  console.table({
    ...(facts.length > 0 && { [`with ${facts.join(', ')}`]: withFacts }),
    'all with a price': score(trials),
  });
}

await new Command('npm run evaluate:prices --')
  .description('Score the price guide on ads that are left out of its evidence')
  .argument('<file>', 'ads as `joutia import` reads them')
  .option('--country <code>', "the site's country", 'MA')
  .option('--facts <names...>', 'also score the ads that have these attributes, or `district`', [])
  .addOption(
    new Option('--part <name>', 'which tenth to score')
      .choices(['tuning', 'report'])
      .default('tuning'),
  )
  .action(async (file, options) => {
    const DATA_DIR = await mkdtemp(join(tmpdir(), 'joutia-prices-'));
    try {
      const context = await openApp(
        readSettings({ DATA_DIR, COUNTRY: options.country, LOG_LEVEL: 'warn' }),
      );
      await evaluate(context, file, options).finally(() => context.close());
    } catch (error) {
      console.error(error.message);
      process.exitCode = 1;
    } finally {
      await rm(DATA_DIR, { recursive: true });
    }
  })
  .parseAsync();
