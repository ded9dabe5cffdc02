import { History, type LucideIcon, Search, Trash2 } from 'lucide-react';
import { type RefObject, useEffect, useState } from 'react';
import type { SearchQuery } from '#domain/listings/search-query.ts';
import { findCategory } from '#domain/market/categories.ts';
import { fold } from '#domain/text/fold.ts';
import { request } from '#src/data/request.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { forgetSearches, recentSearches } from './recent-searches.ts';
import styles from './suggestions.module.css';

const TYPING_PAUSE_MS = 120;

interface Suggestion {
  text: string;
  category?: string;
}

interface Option {
  icon: LucideIcon;
  text: string;
  note?: string;
  choose(): void;
}

/** What the input tells assistive technology while the list shows. */
export interface ListState {
  activeId: string | undefined;
}

interface Props {
  id: string;
  typed: string;
  input: RefObject<HTMLInputElement | null>;
  onState(state: ListState | undefined): void;
  onChoose(query: SearchQuery): void;
  onClose(): void;
}

function useSuggested(typed: string): Suggestion[] {
  const [suggested, setSuggested] = useState<Suggestion[]>([]);
  useEffect(() => {
    if (!typed) return setSuggested([]);
    let wanted = true;
    const timer = setTimeout(async () => {
      const path = `/search/suggestions?${new URLSearchParams({ q: typed })}`;
      // Offline, the recent searches are all there is to offer.
      const answer = await request<Suggestion[]>({ method: 'GET', path }).catch(console.warn);
      if (wanted) setSuggested(answer?.data ?? []);
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [typed]);
  return suggested;
}

function useOptions({ typed, onChoose, onClose }: Props): Option[] {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const recent = recentSearches().filter((q) => q !== typed && fold(q).startsWith(fold(typed)));
  const suggested = useSuggested(typed).filter((it) => it.category || !recent.includes(it.text));
  const options: Option[] = [
    ...recent.map((q) => ({ icon: History, text: q, choose: () => onChoose({ q }) })),
    ...suggested.map(({ text, category }) => ({
      icon: Search,
      text,
      note: findCategory(market, category ?? '')?.names[language],
      choose: () => onChoose({ q: text, ...(category && { category }) }),
    })),
  ];
  function forget() {
    forgetSearches();
    onClose();
  }
  if (!typed && recent.length > 0) {
    options.push({ icon: Trash2, text: t('browse.forgetRecent'), choose: forget });
  }
  return options;
}

/** The list of the search box's combobox. The focus stays in the input, whose keys it follows. */
export function Suggestions(props: Props) {
  const { id, typed, input, onState, onClose } = props;
  const t = useText();
  const options = useOptions(props);
  const [cursor, setCursor] = useState({ typed, at: -1 });
  const active = cursor.typed === typed && cursor.at < options.length ? cursor.at : -1;
  const isShown = options.length > 0;

  useEffect(() => {
    if (isShown) onState({ activeId: active < 0 ? undefined : `${id}-${active}` });
    return () => onState(undefined);
  }, [id, isShown, active, onState]);

  useEffect(() => {
    // The input itself is a stop on the way round.
    const stops = options.length + 1;
    const move = (by: number) => setCursor({ typed, at: ((active + 1 + by + stops) % stops) - 1 });
    const steps: Record<string, (() => void) | undefined> = {
      ArrowDown: () => move(1),
      ArrowUp: () => move(-1),
      Enter: options[active]?.choose,
      Escape: onClose,
    };
    function follow(event: KeyboardEvent) {
      const step = isShown && !event.isComposing && steps[event.key];
      if (!step) return;
      event.preventDefault();
      step();
    }
    const field = input.current;
    field?.addEventListener('keydown', follow);
    return () => field?.removeEventListener('keydown', follow);
  });

  if (!isShown) return null;
  return (
    <div
      id={id}
      role="listbox"
      aria-label={t(typed ? 'browse.suggestions' : 'browse.recent')}
      className={styles.list}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map(({ icon: Icon, text, note, choose }, at) => (
        <button
          key={`${text} ${note}`}
          id={`${id}-${at}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={at === active}
          onClick={choose}
        >
          <Icon size={18} aria-hidden />
          <bdi>{text}</bdi>
          {note && <small>{note}</small>}
        </button>
      ))}
    </div>
  );
}
