import type { Market } from '#domain/market/market.ts';
import type { Write } from '#server/platform/feed/write.ts';

export interface MarketChange {
  before: Market;
  after: Market;
}

declare module '#server/platform/module.ts' {
  interface Module {
    /** Work on many rows belongs in a job that this hook queues. */
    onMarketChange?(write: Write, change: MarketChange): Promise<void>;
  }
}
