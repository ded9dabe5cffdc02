import { Store, Undo2 } from 'lucide-react';
import type { Listing } from '#domain/listings/listing.ts';
import { wordReason } from '#domain/listings/status-reasons.ts';
import type { Seller } from '#domain/trust/seller.ts';
import { ListingMarks } from '#src/features/ad-cards/listing-marks.tsx';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdSummary } from './ad-summary.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { staffCall } from './staff-call.ts';
import { useAdminList } from './use-admin-list.ts';

/** What staff see on the page of a suspended account, whose ads search does not give. */
export function SuspendedAccount({ seller, onChange }: { seller: Seller; onChange(): void }) {
  const t = useText();
  const path = `/admin/users/${seller.id}`;
  const list = useAdminList<Listing>(`${path}/listings`);
  const { reason, mayRestore } = seller.suspension ?? {};
  const restore = () =>
    staffCall({ method: 'PATCH', path, body: { suspended: false } }).then(onChange);
  const action = mayRestore && (
    <Button icon={Undo2} onClick={restore}>
      {t('admin.users.restore')}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" title={t('admin.users.onlyStaffSee')} action={action}>
        {reason && <p dir="auto">{wordReason(reason, t)}</p>}
      </Notice>
      <AdminListView list={list} icon={Store} empty={t('admin.ads.empty')}>
        {(listing) => (
          <AdSummary listing={listing}>
            <ListingMarks className={styles.facts} listing={listing} />
          </AdSummary>
        )}
      </AdminListView>
    </>
  );
}
