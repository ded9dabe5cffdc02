import { useEffect, useMemo, useState } from 'react';
import { newId } from '#domain/ids.ts';
import { isDeviceCursor, type SearchResults } from '#domain/listings/search-query.ts';
import { isUnreachable } from '#domain/sync/sync-error.ts';
import { type Remote, useRemote } from '#src/data/use-remote.ts';

const LISTS_KEPT = 20;

/** By the name that each was given in its history entry. */
const shownLists = new Map<string, { path: string; results: SearchResults }>();

function listLeftHere(path: string): SearchResults | undefined {
  const list = shownLists.size > 0 ? shownLists.get(history.state?.list) : undefined;
  return list?.path === path ? list.results : undefined;
}

function keepForReturn(path: string, results: SearchResults): void {
  const list = newId();
  shownLists.set(list, { path, results });
  for (const old of [...shownLists.keys()].slice(0, -LISTS_KEPT)) shownLists.delete(old);
  history.replaceState({ list }, '');
}

/** That the device holds no match says nothing of the site, unless the site is out of reach. */
function isWorthShowing({ body, fromDevice, error }: Remote<SearchResults>): boolean {
  return !fromDevice || body?.data.length !== 0 || isUnreachable(error);
}

/**
 * A page of ads. Back shows it exactly as it was left, since ads that arrived meanwhile would move
 * the reader's place. While another search loads, the last one stays and `isStale` is true.
 */
export function useResults(path: string) {
  const left = useMemo(() => listLeftHere(path), [path]);
  const remote = useRemote<SearchResults>(left ? null : path);
  const current = left ?? (isWorthShowing(remote) ? remote.body : undefined);
  const [last, setLast] = useState(current);
  if (current && current !== last) setLast(current);

  const answered = remote.loading || remote.error ? undefined : remote.body;
  useEffect(() => {
    if (answered) keepForReturn(path, answered);
  }, [path, answered]);

  const isStale = !current && remote.loading;
  const fromDevice =
    remote.fromDevice || isDeviceCursor(new URLSearchParams(path.split('?')[1]).get('cursor'));
  return { ...remote, fromDevice, results: isStale ? last : current, isStale };
}
