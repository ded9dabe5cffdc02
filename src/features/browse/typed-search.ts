import { createContext, useEffect, useState } from 'react';
import {
  type SearchQuery,
  type SearchResults,
  searchParamsOf,
} from '#domain/listings/search-query.ts';
import { useRemote } from '#src/data/use-remote.ts';

const TYPING_PAUSE_MS = 250;

/** Hears the search that a filter's fields ask for, while it is typed and not yet applied. */
export const TypedSearchListener = createContext((_query: SearchQuery | undefined) => {});

/** The search that is being typed. It is forgotten when the address changes. */
export function useTypedSearch(address: string) {
  const [typed, setTyped] = useState<{ address: string; query: SearchQuery | undefined }>();
  if (typed && typed.address !== address) setTyped(undefined);
  return [typed?.query, (query: SearchQuery | undefined) => setTyped({ address, query })] as const;
}

/** What a search would find, asked at each pause in the typing. */
export function usePreview(query: SearchQuery | undefined): SearchResults | undefined {
  const path = query ? `/listings?${searchParamsOf(query)}` : null;
  const [paused, setPaused] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(path), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [path]);
  const { body, loading } = useRemote<SearchResults>(paused === path ? path : null);
  return loading ? undefined : body;
}
