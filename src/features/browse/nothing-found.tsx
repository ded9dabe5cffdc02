import { SearchX } from 'lucide-react';
import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { wideningsOf } from '#domain/search/facets.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { browsePath } from './browse-address.ts';
import { useFilterWords } from './use-filter-words.ts';

/** The ways out of an empty search: another spelling, one filter fewer, or none at all. */
export function NothingFound({ query, help }: { query: SearchQuery; help: SearchResults['help'] }) {
  const t = useText();
  const filters = useFilterWords().activeFilters(query);
  const ways = wideningsOf(query).flatMap(({ filter, query: wider }) => {
    const count = help?.drop.find((drop) => drop.filter === filter)?.total;
    const label = filters.find((active) => active.filter === filter)?.label ?? '';
    return count ? [{ to: wider, words: t('browse.nothing.drop', { label, count }) }] : [];
  });
  if (help?.spelling) {
    const { spelling } = help;
    ways.unshift({
      to: { ...query, q: spelling },
      words: t('browse.nothing.spelling', { spelling }),
    });
  }
  if (ways.length === 0) {
    ways.push(
      query.q && filters.length > 0
        ? { to: { q: query.q }, words: t('browse.clearFilters') }
        : { to: {}, words: t('browse.seeAll') },
    );
  }
  return (
    <EmptyState
      icon={SearchX}
      title={t('browse.nothing.title')}
      action={ways.map(({ to, words }, at) => (
        <ButtonLink key={words} href={browsePath(to)} variant={at ? 'secondary' : 'primary'}>
          {words}
        </ButtonLink>
      ))}
    >
      {t('browse.nothing.text')}
    </EmptyState>
  );
}
