import { useEffect, useMemo, useState } from 'react';
import { isDeviceCursor, type SearchResults } from '#domain/listings/search-query.ts';
import type { Market } from '#domain/market/market.ts';
import { isUnreachable } from '#domain/sync/sync-error.ts';
import { isReturnVisit, noteInEntry } from '#src/data/history-entry.ts';
import { type Remote, useRemote } from '#src/data/use-remote.ts';
import { useHydrated } from '#src/ui/use-hydrated.ts';
import { pageParams } from './pager.tsx';
import { readFilters } from './read-filters.ts';
import { keepFeatured, refreshList } from './refresh-list.ts';

export const resultsPath = (market: Market, params: URLSearchParams) =>
  `/listings?${pageParams(readFilters(market, params), params.get('cursor'))}`;

function listLeftHere(path: string): SearchResults | undefined {
  const list = isReturnVisit() ? history.state?.list : undefined;
  return list?.path === path ? list.results : undefined;
}

/** That the device holds no match says nothing of the site, unless the site is out of reach. */
function isWorthShowing({ body, fromDevice, error }: Remote<SearchResults>): boolean {
  return !fromDevice || body?.data.length !== 0 || isUnreachable(error);
}

/**
 * A page of ads. Back shows it as it was left, less the ads that have gone since. While another
 * search loads, the last one stays and `isStale` is true.
 */
export function useResults(path: string) {
  const left = useMemo(() => listLeftHere(path), [path]);
  const remote = useRemote<SearchResults>(path);
  const fresh = remote.loading || remote.error ? undefined : remote.body;
  const [rendered] = useState({ path, results: useHydrated() ? undefined : remote.body });
  const shown = (rendered.path === path && rendered.results) || left;
  const answered = useMemo(() => {
    const list = left && fresh ? refreshList(left, fresh) : fresh;
    return list && shown ? keepFeatured(shown, list) : list;
  }, [left, shown, fresh]);
  const current = answered ?? left ?? (isWorthShowing(remote) ? remote.body : undefined);
  const [last, setLast] = useState(current);
  if (current && current !== last) setLast(current);

  useEffect(() => {
    if (answered) noteInEntry({ list: { path, results: answered } });
  }, [path, answered]);

  const isStale = !current && remote.loading;
  const cursor = new URLSearchParams(path.split('?')[1]).get('cursor');
  const fromDevice = (remote.fromDevice && !left) || isDeviceCursor(cursor);
  return { ...remote, fromDevice, results: isStale ? last : current, isStale };
}
