import type { SearchResults } from '#domain/listings/search-query.ts';
import type { Answer } from './sync-api.ts';

export const SYNONYMS_PATH = '/search/synonyms';

interface Synonyms {
  version: number;
  groups: string[][];
}

const synonymsIn = (kept: Answer | undefined) => kept?.data as Synonyms | undefined;

export const synonymGroupsIn = (kept: Answer | undefined) => synonymsIn(kept)?.groups ?? [];

/** Every search answer names the version of the site's synonyms, or none when it has none. */
export function areOutdated(kept: Answer | undefined, results: Answer): boolean {
  const { synonymsVersion } = results as Partial<SearchResults>;
  return synonymsVersion === undefined
    ? synonymGroupsIn(kept).length > 0
    : synonymsVersion !== synonymsIn(kept)?.version;
}
