import { MessagesSquare } from 'lucide-react';
import { useReplica } from '#src/data/use-replica.ts';
import { dealSteps } from '#src/db/queries/deal.ts';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Page } from '#src/ui/page.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { Inbox } from './inbox/inbox.tsx';
import styles from './messages-page.module.css';
import { ThreadPane } from './thread/thread-pane.tsx';
import { useChosenThread } from './use-chosen-thread.ts';

export default function MessagesPage() {
  const t = useText();
  const { isOpen, conversationId, listingId, seq } = useChosenThread();
  // Read here once, rather than by each thread as it opens.
  const steps = useReplica(dealSteps);
  return (
    <Page
      title={t('messages.title')}
      heading="hidden"
      width="screen"
      hide={isOpen ? ['bottomBar', 'phoneHeader'] : ['phoneSearch']}
    >
      <div className={styles.panes} data-open={isOpen || undefined}>
        <div className={styles.inbox}>
          <Inbox openId={conversationId} listingId={isOpen ? undefined : listingId} />
        </div>
        <div className={styles.thread}>
          {conversationId && (
            <ThreadPane
              key={`${conversationId} ${seq}`}
              conversationId={conversationId}
              listingId={listingId}
              foundSeq={seq}
              steps={steps}
            />
          )}
          {!isOpen && (
            <EmptyState icon={MessagesSquare} title={t('messages.choose.title')}>
              {t('messages.choose.text')}
            </EmptyState>
          )}
        </div>
      </div>
    </Page>
  );
}
