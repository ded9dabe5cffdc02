import { RefreshCw } from 'lucide-react';
import { showFailure } from '#src/data/show-failure.ts';
import { sync } from '#src/data/sync.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { failedBulkChanges, type MyListing } from '#src/db/queries/my-listings.ts';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { changeAds } from './change-ads.ts';

/** Where a notification of expiry leads: one tap renews all the ads that are listed. */
export function RenewalNotice({ ads, show }: { ads: MyListing[]; show: 'expiring' | 'expired' }) {
  const t = useText();
  if (ads.length === 0) return null;
  const renew = (
    <Button
      variant="primary"
      icon={RefreshCw}
      onClick={() => changeAds('renew', ads).catch(showFailure)}
    >
      {t('dashboard.bulk.action', { change: 'renew', count: ads.length })}
    </Button>
  );
  return <Notice action={renew}>{t(`dashboard.renewal.${show}`)}</Notice>;
}

/** What the server skipped in bulk changes. An ad that was deleted meanwhile has no row to say so. */
export function RefusedNotice({ onShow }: { onShow?(): void }) {
  const t = useText();
  const { entryIds = [], reasons = [] } = useReplica(failedBulkChanges) ?? {};
  if (entryIds.length === 0) return null;
  const dismiss = () => Promise.all(entryIds.map((id) => sync.discard(id))).catch(showFailure);
  const actions = (
    <Row>
      {onShow && (
        <Button size="small" onClick={onShow}>
          {t('dashboard.refused.show')}
        </Button>
      )}
      <Button size="small" onClick={dismiss}>
        {t('dashboard.refused.dismiss')}
      </Button>
    </Row>
  );
  return (
    <Notice tone="warning" title={t('dashboard.refused.title')} action={actions}>
      {reasons.map(([reason, count]) => (
        <p key={reason}>
          {t('dashboard.bulk.leftAlone', { count })} {reason}
        </p>
      ))}
    </Notice>
  );
}
