import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';

/** Carries the rest of a search through a form that changes one part of it. */
export function HiddenFields({ query }: { query: SearchQuery }) {
  return [...searchParamsOf(query)].map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={value} />
  ));
}
