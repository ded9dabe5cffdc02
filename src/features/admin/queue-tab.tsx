import { Check, PartyPopper, X } from 'lucide-react';
import { useState } from 'react';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import type { Listing } from '#domain/listings/listing.ts';
import type { HeldListing } from '#domain/trust/moderation.ts';
import { ListingMarks } from '#src/features/ad-cards/listing-marks.tsx';
import { Button } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { AdChanges } from './ad-changes.tsx';
import { AdDecisions } from './ad-decisions.tsx';
import { AdSummary } from './ad-summary.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { Holds } from './holds.tsx';
import { queueCall } from './queue-call.ts';
import { ReasonDialog } from './reason-dialog.tsx';
import { useAdminList } from './use-admin-list.ts';

export function QueueTab() {
  const t = useText();
  const list = useAdminList<HeldListing>('/admin/queue');
  const [ticked, setTicked] = useState<Listing[]>([]);
  const [rejecting, setRejecting] = useState(false);
  const all = (list.items ?? []).map(({ listing }) => listing).slice(0, MAX_PAGE_SIZE);
  // A tick is for the version that was on screen, so an ad that comes back edited has lost it.
  const chosen = all.filter((ad) =>
    ticked.some(({ id, version }) => id === ad.id && version === ad.version),
  );
  if (rejecting && chosen.length === 0) setRejecting(false);

  const decide = (status: 'approved' | 'rejected', reason?: string) =>
    list.act(queueCall(chosen, status, reason));

  return (
    <Stack {...oneTap}>
      {all.length > 1 && (
        <div className={styles.toolbar}>
          <Checkbox
            label={t('admin.queue.selectAll')}
            checked={chosen.length === all.length}
            onChange={({ target }) => setTicked(target.checked ? all : [])}
          />
          {chosen.length > 0 && (
            <Row>
              <Button
                variant="primary"
                size="small"
                icon={Check}
                onClick={() => decide('approved')}
              >
                {t('admin.queue.approveSome', { count: chosen.length })}
              </Button>
              <Button size="small" icon={X} onClick={() => setRejecting(true)}>
                {t('admin.queue.rejectSome', { count: chosen.length })}
              </Button>
            </Row>
          )}
        </div>
      )}
      <AdminListView list={list} icon={PartyPopper} empty={t('admin.queue.empty')}>
        {({ listing, holds, beforeEdit }) => (
          <>
            <AdSummary
              listing={listing}
              tick={
                <Checkbox
                  hideLabel
                  className={styles.tick}
                  label={t('admin.queue.select', { title: listing.title })}
                  checked={chosen.includes(listing)}
                  onChange={({ target }) =>
                    setTicked(
                      target.checked
                        ? [...chosen, listing]
                        : chosen.filter((other) => other !== listing),
                    )
                  }
                />
              }
            >
              {listing.status === 'sold' && (
                <ListingMarks className={styles.facts} listing={listing} />
              )}
              <Holds holds={holds} />
              <p className={styles.excerpt} dir="auto">
                <UserText text={listing.description} />
              </p>
              <AdChanges listing={listing} beforeEdit={beforeEdit} />
            </AdSummary>
            <AdDecisions listing={listing} waits act={list.act} />
          </>
        )}
      </AdminListView>
      {rejecting && (
        <ReasonDialog
          action={t('admin.queue.reject')}
          onReason={(reason) => decide('rejected', reason)}
          onClose={() => setRejecting(false)}
        />
      )}
    </Stack>
  );
}
