import { Check, PartyPopper, X } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import type { HeldListing } from '#domain/trust/moderation.ts';
import { Badge } from '#src/ui/badge.tsx';
import { Button } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { AdDecisions } from './ad-decisions.tsx';
import { AdSummary } from './ad-summary.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { ReasonDialog } from './reason-dialog.tsx';
import { useAdminList } from './use-admin-list.ts';

export function QueueTab() {
  const t = useText();
  const list = useAdminList<HeldListing>('/admin/queue');
  const [ticked, setTicked] = useState<string[]>([]);
  const [rejecting, setRejecting] = useState(false);
  const all = (list.items ?? []).map(({ id }) => id).slice(0, MAX_PAGE_SIZE);
  const chosen = all.filter((id) => ticked.includes(id));

  const decide = (status: string, reason?: string) =>
    list.act({ method: 'POST', path: '/admin/queue', body: { ids: chosen, status, reason } });

  return (
    <Stack>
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
        {({ id, listing, holds }) => (
          <>
            <AdSummary
              listing={listing}
              tick={
                <Checkbox
                  hideLabel
                  className={styles.tick}
                  label={t('admin.queue.select', { title: listing.title })}
                  checked={chosen.includes(id)}
                  onChange={({ target }) =>
                    setTicked(
                      target.checked ? [...chosen, id] : chosen.filter((other) => other !== id),
                    )
                  }
                />
              }
            >
              <Row>
                {holds.map((hold) => (
                  <Hold key={hold} hold={hold} />
                ))}
              </Row>
              <p className={styles.excerpt} dir="auto">
                <UserText text={listing.description} />
              </p>
            </AdSummary>
            <AdDecisions listing={listing} act={list.act} />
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

function Hold({ hold }: { hold: string }) {
  const t = useText();
  const priceText = usePriceText();
  const [code = '', ...rest] = hold.split(':');
  const found = rest.join(':');
  const words = t(`admin.hold.${code}`, {
    found: code === 'odd_price' ? priceText(Number(found)) : found,
  });
  return (
    <Badge tone="warning" className={styles.hold}>
      {code.startsWith('copied_') ? <Link href={`/listings/${found}`}>{words}</Link> : words}
    </Badge>
  );
}
