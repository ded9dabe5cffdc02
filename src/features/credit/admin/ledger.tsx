import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import type { StaffEntry } from '#domain/credit/credit.ts';
import { PROMOTION_KINDS } from '#domain/credit/promotion.ts';
import type { PublicUser } from '#domain/users/user.ts';
import { AdminListView } from '#src/features/admin/admin-list-view.tsx';
import { Person } from '#src/features/admin/person.tsx';
import { useAdminList } from '#src/features/admin/use-admin-list.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { EntrySummary } from '../entry-summary.tsx';
import { Figures } from '../figures.tsx';
import { useAmountText } from '../use-amount.ts';
import { type Decision, DecisionDialog } from './decision-dialog.tsx';
import { LedgerTotals } from './ledger-totals.tsx';

const PATH = '/admin/credit/ledger';

const isRefundable = ({ kind, refunded, user }: StaffEntry) =>
  PROMOTION_KINDS.some((paid) => paid === kind) && !refunded && !user.deleted;

/** One account's entries, or the whole site's. */
export function Ledger({ account, showAll }: { account?: PublicUser; showAll(): void }) {
  const t = useText();
  const amountText = useAmountText();
  const list = useAdminList<StaffEntry>(account ? `${PATH}?userId=${account.id}` : PATH);
  const [decision, setDecision] = useState<Decision>();
  const latest = list.items?.[0];
  const adjust = ({ id, username }: PublicUser, kind: 'grant' | 'deduction') =>
    setDecision({
      action: t(`credit-admin.ledger.${kind}`),
      about: t('credit-admin.ledger.account', { name: username }),
      ...{ path: PATH, body: { userId: id, kind }, amount: '', needsReason: true },
    });
  const refund = ({ id, amount, user }: StaffEntry) =>
    setDecision({
      action: t('credit-admin.ledger.refund'),
      about: t('credit-admin.ledger.refundHint', {
        name: user.username,
        amount: amountText(-amount),
      }),
      ...{ path: `${PATH}/${id}/refund`, needsReason: true },
    });

  return (
    <>
      {account ? (
        <Section card title={account.username}>
          {list.items && (
            <Figures facts={[[t('credit.balance'), amountText(latest?.balance ?? 0)]]} />
          )}
          <Row>
            <Button variant="primary" onClick={() => adjust(account, 'grant')}>
              {t('credit-admin.ledger.grant')}
            </Button>
            <Button onClick={() => adjust(account, 'deduction')}>
              {t('credit-admin.ledger.deduction')}
            </Button>
            <Button variant="ghost" onClick={showAll}>
              {t('credit-admin.ledger.all')}
            </Button>
          </Row>
        </Section>
      ) : (
        latest && <LedgerTotals key={latest.id} />
      )}
      <AdminListView list={list} icon={ReceiptText} empty={t('credit.history.empty')}>
        {(entry) => (
          <>
            <EntrySummary entry={entry}>
              <Person user={entry.user} />
              {entry.reference && <bdi>{entry.reference}</bdi>}
            </EntrySummary>
            {isRefundable(entry) && (
              <Button size="small" onClick={() => refund(entry)}>
                {t('credit-admin.ledger.refund')}
              </Button>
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
    </>
  );
}
