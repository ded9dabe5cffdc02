import { SearchX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { fold } from '#domain/text/fold.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { deviceDatabase } from '#src/db/database.ts';
import { type MessageHit, searchMessages } from '#src/db/queries/search-messages.ts';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { textOf } from '../wording.ts';
import { ConversationRow } from './conversation-row.tsx';
import styles from './inbox.module.css';

const MOST_HITS = 60;
const TYPING_PAUSE_MS = 150;
const LINE_LENGTH = 30;
const WORDS_BEFORE_HIT = 2;

/** Starts shortly before the first word of the query, which one line might otherwise cut off. */
function excerptOf(text: string, query: string): string {
  const [term = ''] = fold(query).split(/\s/);
  const words = text.split(/\s+/);
  const start = words.findIndex((word) => fold(word).includes(term)) - WORDS_BEFORE_HIT;
  return start > 0 && text.length > LINE_LENGTH ? `… ${words.slice(start).join(' ')}` : text;
}

/** Mounted afresh for each query. */
export function SearchResults({ query }: { query: string }) {
  const t = useText();
  const userId = useSession().user?.id;
  const [hits, setHits] = useState<MessageHit[]>([]);
  const [done, setDone] = useState(false);

  useEffect(() => {
    if (!userId) return;
    let wanted = true;
    const search = async () => {
      const replica = { db: deviceDatabase(), userId };
      let found: MessageHit[] = [];
      for await (const batch of searchMessages(replica, query, (message) => textOf(message, t))) {
        if (!wanted || found.length === MOST_HITS) break;
        if (batch.length > 0) found = [...found, ...batch].slice(0, MOST_HITS);
        setHits(found);
      }
      setDone(true);
    };
    const timer = setTimeout(
      () => search().catch(() => toast.error(t('error.storage_unavailable'))),
      TYPING_PAUSE_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [userId, query, t]);

  const count = hits.length;
  const summary = count === MOST_HITS ? 'messages.search.many' : 'messages.search.found';
  return (
    <>
      <p role="status" className={styles.note}>
        {done ? t(summary, { count }) : t('messages.search.searching')}
      </p>
      {done && count === 0 && (
        <EmptyState icon={SearchX} level={3} title={t('messages.search.none')} />
      )}
      <ul className={styles.list}>
        {hits.map(({ conversation, message }) => (
          <ConversationRow
            key={message?.id ?? conversation.id}
            conversation={conversation}
            found={message && { message, excerpt: excerptOf(textOf(message, t), query) }}
          />
        ))}
      </ul>
    </>
  );
}
