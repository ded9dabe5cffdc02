import { Search } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { INBOX_FILTERS, type InboxFilter } from '#src/db/queries/inbox-views.ts';
import { Chip, ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { ConversationList } from './conversation-list.tsx';
import styles from './inbox.module.css';
import { SearchResults } from './search-results.tsx';

interface Props {
  openId: string | undefined;
  /** Shows only the conversations about this ad. */
  listingId: string | undefined;
}

export function Inbox({ openId, listingId }: Props) {
  const t = useText();
  const [filter, setFilter] = useState<InboxFilter>('all');
  const [typed, setTyped] = useState('');
  const query = typed.trim();

  // Coming back from a thread, the focus returns to its row.
  const pane = useRef<HTMLElement>(null);
  const lastOpenId = useRef(openId);
  useEffect(() => {
    if (!openId && lastOpenId.current) {
      const row = `[data-conversation="${CSS.escape(lastOpenId.current)}"]`;
      pane.current?.querySelector<HTMLElement>(row)?.focus({ preventScroll: true });
    }
    lastOpenId.current = openId;
  }, [openId]);

  return (
    <section ref={pane} className={styles.inbox} aria-label={t('messages.inbox')}>
      <div className={styles.tools}>
        <h2>{t('messages.inbox')}</h2>
        <TextField
          type="search"
          label={t('messages.search.label')}
          hideLabel
          placeholder={t('messages.search.label')}
          start={<Search size={18} aria-hidden />}
          maxLength={QUERY_MAX_LENGTH}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      {!query && (
        <ChipRow role="group" aria-label={t('messages.filters')} className={styles.filters}>
          {listingId ? (
            <ChipLink href="/messages" removable>
              {t('messages.oneAd')}
            </ChipLink>
          ) : (
            INBOX_FILTERS.map((name) => (
              <Chip key={name} selected={name === filter} onClick={() => setFilter(name)}>
                {t(`messages.filter.${name}`)}
              </Chip>
            ))
          )}
        </ChipRow>
      )}
      <div key={query || `${filter} ${listingId}`} className={styles.scroller} data-scroller>
        {query ? (
          <SearchResults query={query} />
        ) : (
          <ConversationList filter={filter} listingId={listingId} openId={openId} />
        )}
      </div>
    </section>
  );
}
