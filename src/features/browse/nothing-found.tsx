import { SearchX } from 'lucide-react';
import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { browsePath } from './browse-address.ts';
import { useTotalText } from './counts.tsx';
import { useFilterWords } from './use-filter-words.ts';

interface Props {
  query: SearchQuery;
  help: SearchResults['help'];
  /** Only the ads on this device were searched. */
  fromDevice: boolean;
}

/** The ways out of an empty search: another spelling, one filter fewer, or none at all. */
export function NothingFound({ query, help, fromDevice }: Props) {
  const t = useText();
  const totalText = useTotalText();
  const filters = useFilterWords().activeFilters(query);
  const ways = filters.flatMap(({ filter, label, without }) => {
    const drop = help?.drop.find((it) => it.filter === filter);
    if (!drop) return [];
    const total = totalText(drop.total, drop.capped);
    return [{ to: without, words: t('browse.nothing.drop', { label, total }) }];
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
        ? { to: { q: query.q, shop: query.shop }, words: t('browse.clearFilters') }
        : { to: { shop: query.shop }, words: t('browse.seeAll') },
    );
  }
  return (
    <EmptyState
      icon={SearchX}
      title={t(fromDevice ? 'browse.nothing.onDevice' : 'browse.nothing.title')}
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
