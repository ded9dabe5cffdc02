import { useEffect, useMemo, useState } from 'react';
import { newId } from '#domain/ids.ts';
import type { SearchResults } from '#domain/listings/search-query.ts';
import { useRemote } from '#src/data/use-remote.ts';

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

/**
 * A page of ads. Back shows it exactly as it was left, since ads that arrived meanwhile would move
 * the reader's place. While another search loads, the last one stays and `isStale` is true.
 */
export function useResults(path: string) {
  const left = useMemo(() => listLeftHere(path), [path]);
  const remote = useRemote<SearchResults>(left ? null : path);
  const current = left ?? remote.body;
  const [last, setLast] = useState(current);
  if (current && current !== last) setLast(current);

  const answered = remote.loading || remote.error ? undefined : remote.body;
  useEffect(() => {
    if (answered) keepForReturn(path, answered);
  }, [path, answered]);

  const isStale = !current && remote.loading;
  return { ...remote, results: isStale ? last : current, isStale };
}
