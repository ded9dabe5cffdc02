import { Search } from 'lucide-react';
import type { FormEvent } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './search-box.module.css';

export function SearchBox() {
  const t = useText();
  const [, navigate] = useLocation();
  const q = useSearchParams()[0].get('q') ?? '';

  function search(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('q')).trim();
    navigate(typed ? `/browse?${new URLSearchParams({ q: typed })}` : '/browse');
  }

  return (
    <search>
      <form action="/browse" className={styles.box} onSubmit={search}>
        <Search size={20} aria-hidden />
        <input
          key={q}
          type="search"
          name="q"
          defaultValue={q}
          maxLength={QUERY_MAX_LENGTH}
          aria-label={t('headers.search')}
          placeholder={t('headers.search')}
        />
      </form>
    </search>
  );
}
