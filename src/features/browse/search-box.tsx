import { Search } from 'lucide-react';
import { type FormEvent, useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { QUERY_MAX_LENGTH } from '#domain/limits.ts';
import type { SearchQuery } from '#domain/listings/search-query.ts';
import { classNames } from '#src/ui/class-names.ts';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { typedInField, typedText } from '#src/ui/typed-text.ts';
import { browsePathWith, withWords } from './browse-address.ts';
import { HiddenFields } from './hidden-fields.tsx';
import { rememberSearch } from './recent-searches.ts';
import styles from './search-box.module.css';
import type { ListState } from './suggestions.tsx';
import { useDraft } from './use-draft.ts';

const Suggestions = lazyPart(
  () => import('./suggestions.tsx').then((module) => module.Suggestions),
  ['browse'],
);

export function SearchBox({ large, placeholder }: { large?: boolean; placeholder?: string }) {
  const t = useText();
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [path, navigate] = useLocation();
  const [params] = useSearchParams();
  const shown = path === '/browse' ? params : new URLSearchParams();
  const [typed, setTyped] = useDraft(shown.get('q') ?? '');
  const [open, setOpen] = useState(false);
  const [list, setList] = useState<ListState>();

  // On a slow phone people start typing before the script has arrived.
  const adoptEarlyTyping = useEffectEvent(() => {
    if (input.current && input.current.value !== typed) setTyped(input.current.value);
  });
  useLayoutEffect(() => adoptEarlyTyping(), []);

  function search(query: SearchQuery) {
    if (query.q) rememberSearch(query.q);
    setTyped(query.q ?? '');
    setOpen(false);
    // A phone's keyboard would cover the results.
    if (matchMedia('(pointer: coarse)').matches) input.current?.blur();
    navigate(browsePathWith(withWords(shown, query)));
    scrollTo({ top: 0, behavior: 'instant' });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    search({ q: typedInField(input.current?.value ?? '').trim() });
  }

  return (
    <search aria-label={t('headers.search')} className={styles.search}>
      <form
        action="/browse"
        className={classNames(styles.box, large && styles.large)}
        onSubmit={submit}
      >
        <input
          ref={input}
          type="search"
          name="q"
          role="combobox"
          aria-label={t('headers.search')}
          aria-autocomplete="list"
          aria-expanded={Boolean(list)}
          aria-controls={list && listId}
          aria-activedescendant={list?.activeId}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={QUERY_MAX_LENGTH}
          placeholder={placeholder ?? t('headers.search')}
          {...typedText({
            value: typed,
            onChange({ target }) {
              setTyped(target.value);
              setOpen(true);
            },
          })}
          onFocus={() => setOpen(true)}
          onClick={() => setOpen(true)}
          onBlur={() => setOpen(false)}
          onKeyDown={(event) => event.key === 'ArrowDown' && setOpen(true)}
        />
        <HiddenFields params={withWords(shown, {})} />
        <button type="submit" aria-label={t('headers.search')}>
          <Search size={20} aria-hidden />
        </button>
      </form>
      {open && (
        <Suggestions
          id={listId}
          typed={typed.trim()}
          input={input}
          onState={setList}
          onChoose={search}
          onClose={() => setOpen(false)}
        />
      )}
    </search>
  );
}
