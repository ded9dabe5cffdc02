import { Landmark } from 'lucide-react';
import { useState } from 'react';
import type { StaffTransfer } from '#domain/credit/credit.ts';
import { AdminListView } from '#src/features/admin/admin-list-view.tsx';
import { AdminSearch } from '#src/features/admin/admin-search.tsx';
import { Person } from '#src/features/admin/person.tsx';
import { useAdminList } from '#src/features/admin/use-admin-list.ts';
import { Badge } from '#src/ui/badge.tsx';
import { Button } from '#src/ui/button.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import styles from '../credit.module.css';
import { useAmountText } from '../use-amount.ts';
import { type Decision, DecisionDialog } from './decision-dialog.tsx';

const PATH = '/admin/credit/transfers';

export function TransfersTab() {
  const t = useText();
  const amountText = useAmountText();
  const [q, setQ] = useState('');
  const list = useAdminList<StaffTransfer>(`${PATH}?${new URLSearchParams({ q })}`);
  const [decision, setDecision] = useState<Decision>();
  const confirm = ({ id, amount }: StaffTransfer) =>
    setDecision({
      action: t('credit-admin.transfer.confirm'),
      about: t('credit-admin.transfer.confirmHint', { id }),
      path: `${PATH}/${id}/confirm`,
      amount: String(amount),
    });
  const cancel = ({ id }: StaffTransfer) =>
    setDecision({
      action: t('credit.transfer.cancel'),
      about: t('credit-admin.transfer.cancelHint', { id }),
      path: `${PATH}/${id}/cancel`,
      needsReason: true,
    });
  const empty = t(q ? 'credit-admin.transfer.noMatch' : 'credit-admin.transfer.empty');

  return (
    <Stack {...oneTap}>
      <AdminSearch label={t('credit-admin.transfer.search')} onSearch={setQ} />
      <AdminListView list={list} icon={Landmark} empty={empty}>
        {(transfer) => (
          <>
            <div className={styles.words}>
              <p className={styles.headline}>
                <strong>{transfer.id}</strong>
                <bdi>{amountText(transfer.amount)}</bdi>
              </p>
              <p className={styles.facts}>
                <Person user={transfer.user} />
                <TimeAgo date={transfer.createdAt} />
                {transfer.status !== 'waiting' && (
                  <Badge>{t(`credit-admin.${transfer.status}`)}</Badge>
                )}
              </p>
            </div>
            {transfer.status !== 'confirmed' && (
              <Row>
                <Button size="small" variant="primary" onClick={() => confirm(transfer)}>
                  {t('credit-admin.transfer.confirm')}
                </Button>
                {transfer.status === 'waiting' && (
                  <Button size="small" onClick={() => cancel(transfer)}>
                    {t('credit.transfer.cancel')}
                  </Button>
                )}
              </Row>
            )}
          </>
        )}
      </AdminListView>
      {decision && (
        <DecisionDialog
          decision={decision}
          reload={list.reload}
          onClose={() => setDecision(undefined)}
        />
      )}
    </Stack>
  );
}
