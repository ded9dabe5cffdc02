import type { Market } from '#domain/market/market.ts';
import type { Context } from '#server/platform/context.ts';
import type { Choices, ImportRow } from '../import-rows.ts';
import type { photoImporter } from '../photos/import-photos.ts';
import type { AdReader } from '../reading/read-ad.ts';
import type { StockRow } from '../stock-rows.ts';

/** One run of comparing a file with its owner's ads. */
export interface Comparison {
  context: Context;
  market: Market;
  now: Date;
  stock: ImportRow;
  choices: Choices;
  reader: AdReader;
  photos: ReturnType<typeof photoImporter>;
  /** The ids of the ads that a row has been matched with. */
  matched: Set<string>;
  /** Stores and counts rows. `replaced` is what the same rows were, if this run has saved them. */
  save(rows: StockRow[], replaced?: StockRow[]): Promise<void>;
}
