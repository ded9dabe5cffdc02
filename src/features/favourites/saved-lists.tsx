import { BellRing, Trash2, UserMinus } from 'lucide-react';
import { Link } from 'wouter';
import type { SavedSearch } from '#domain/listings/saved-search.ts';
import { searchQueryOf } from '#domain/listings/search-query.ts';
import type { Relation } from '#domain/trust/relation.ts';
import { displayName } from '#domain/users/display-name.ts';
import { perform } from '#src/data/perform.ts';
import { useFilterWords } from '#src/features/browse/use-filter-words.ts';
import { Avatar } from '#src/ui/avatar.tsx';
import { IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './saved-lists.module.css';

export function SavedSearches({ searches }: { searches: SavedSearch[] }) {
  const t = useText();
  const { activeFilters } = useFilterWords();
  return (
    <ul className={styles.rows}>
      {searches.map(({ id, query }) => {
        const search = searchQueryOf(new URLSearchParams(query));
        const labels = activeFilters(search).map(({ label }) => label);
        const [name = t('browse.title'), ...rest] = search.q ? [search.q, ...labels] : labels;
        return (
          <li key={id}>
            <Link href={`/browse?${query}`}>
              <BellRing size={22} aria-hidden />
              <span>
                <bdi>{name}</bdi>
                <small>{rest.join(' · ') || t('favourites.alertOn')}</small>
              </span>
            </Link>
            <IconButton
              icon={Trash2}
              label={t('favourites.deleteSearch', { name })}
              onClick={() => perform({ type: 'deleteSavedSearch', payload: { id } })}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function FollowedSellers({ follows }: { follows: Relation[] }) {
  const t = useText();
  return (
    <ul className={styles.rows}>
      {follows.map(({ id, user }) => {
        const name = displayName(user);
        return (
          <li key={id}>
            <Link href={`/sellers/${id}`}>
              <Avatar user={user} />
              <span>
                <bdi>{name}</bdi>
                <small>{t('favourites.alertOn')}</small>
              </span>
            </Link>
            <IconButton
              icon={UserMinus}
              label={t('favourites.unfollow', { name })}
              onClick={() => perform({ type: 'setFollow', payload: { user, on: false } })}
            />
          </li>
        );
      })}
    </ul>
  );
}
