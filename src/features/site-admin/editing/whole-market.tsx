import { type ReactNode, useEffect } from 'react';
import { type Entry, idsOf } from '#domain/market/market.ts';
import { refreshMarket } from '#src/data/synced-market.ts';
import { Spinner } from '#src/ui/spinner.tsx';
import { useMarket } from '#src/ui/use-market.ts';
import { useAdminData } from './use-admin-data.ts';

/** How many ads each category, city and district has, by its id. */
export type Usage = Record<'categories' | 'places' | 'districts', Record<string, number>>;

/** With those of the entries that were merged into it, whose ads the server moves in the background. */
export function adsOf(counts: Record<string, number>, entries: Entry[]): number {
  return entries
    .flatMap(idsOf)
    .reduce((sum, id) => sum + (Object.hasOwn(counts, id) ? Number(counts[id]) : 0), 0);
}

/** Waits for more than the excerpt that came with the page. */
export function WholeMarket({ children }: { children(usage: Usage | undefined): ReactNode }) {
  const { isExcerpt } = useMarket();
  const { data } = useAdminData<Usage>('/admin/market/usage');
  useEffect(() => void refreshMarket().catch(console.warn), []);
  return isExcerpt ? <Spinner /> : children(data);
}
