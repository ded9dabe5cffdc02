import { MessageCircle } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { useConnection } from '#src/data/use-connection.ts';
import { readNothing, useReplica } from '#src/data/use-replica.ts';
import { type InboxFilter, inboxView } from '#src/db/queries/inbox-views.ts';
import { isLoaded } from '#src/db/queries/profile.ts';
import type { Replica } from '#src/db/transactions.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { MoreMarker } from '../more-marker.tsx';
import { ConversationRow } from './conversation-row.tsx';
import styles from './inbox.module.css';

/** A little more than a screenful. */
const FIRST_ROWS = 12;
const MORE_ROWS = 30;

const isPhone = () => matchMedia('(width < 48rem)').matches;

function onResize(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

interface Props {
  filter: InboxFilter;
  listingId: string | undefined;
  openId: string | undefined;
}

export function ConversationList({ filter, listingId, openId }: Props) {
  const [limit, setLimit] = useState(FIRST_ROWS);
  // Under a thread on a phone, the list rests as it was: reading it again would slow every send.
  const isCovered = useSyncExternalStore(onResize, isPhone) && openId !== undefined;
  const found = useReplica(isCovered ? readNothing : inboxView, { filter, listingId, limit });
  const [view, setView] = useState(found);
  if (found && found !== view) setView(found);
  if (!view) return null;
  const { items, hasMore } = view;
  if (items.length === 0) return <NoConversations {...{ filter, listingId }} />;
  return (
    <>
      <ul className={styles.list}>
        {items.map((item) => (
          <ConversationRow key={item.id} conversation={item} isOpen={item.id === openId} />
        ))}
      </ul>
      {hasMore && (
        <MoreMarker edge={items.length} onNear={() => setLimit(items.length + MORE_ROWS)} />
      )}
    </>
  );
}

type Scope = Omit<Props, 'openId'>;

/** The list is read again here: a new device can learn that it is loaded before its rows are drawn. */
async function isKnownEmpty(replica: Replica, scope: Scope) {
  const [loaded, view] = await Promise.all([
    isLoaded(replica),
    inboxView(replica, { ...scope, limit: 1 }),
  ]);
  return loaded && view?.items.length === 0;
}

function NoConversations(scope: Scope) {
  const view = scope.listingId ? 'ad' : scope.filter;
  const t = useText();
  const { online } = useConnection();
  if (!useReplica(isKnownEmpty, scope)) {
    return <p className={styles.note}>{online ? <Spinner /> : t('messages.notLoaded')}</p>;
  }
  const browse = (
    <ButtonLink href="/browse" variant="primary">
      {t('messages.browse')}
    </ButtonLink>
  );
  return (
    <EmptyState
      icon={MessageCircle}
      level={3}
      title={t(`messages.empty.${view}`)}
      action={(view === 'all' || view === 'buying') && browse}
    >
      {view === 'all' && t('messages.emptyHint')}
    </EmptyState>
  );
}
