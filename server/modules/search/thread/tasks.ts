import { lexicon } from '#domain/search/lexicon.ts';
import { guidePrice } from '../price-guide/guide-price.ts';
import { readAdTitle } from '../read-title.ts';
import type { SearchIndex } from '../search-index.ts';
import { searchListings } from '../search-listings.ts';
import { packLog } from '../segments/pack-log.ts';
import { similarListings, usualPrices } from '../similar.ts';
import { staleListings } from '../stale-listings.ts';
import { suggestQueries } from '../suggestions.ts';
import { unusedWords } from '../unused-words.ts';

/** Spares the first search this wait, which is over a second at a million ads. */
async function warmUp(index: SearchIndex): Promise<void> {
  // Searches hold the log in memory, and an import with no server running may have made it long.
  await packLog(index);
  await index.mirror.segments();
  lexicon();
}

/** The work of the search thread. Arguments and results are copied, so they must be plain data. */
export const TASKS = {
  searchListings,
  similarListings,
  usualPrices,
  guidePrice,
  suggestQueries,
  readAdTitle,
  staleListings,
  unusedWords,
  packLog,
  warmUp,
  close: ({ store }: SearchIndex) => store.close(),
};

export type Tasks = typeof TASKS;
