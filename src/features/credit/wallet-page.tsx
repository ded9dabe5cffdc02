import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import type { Entry, Wallet } from '#domain/credit/credit.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { AdminListView } from '#src/features/admin/admin-list-view.tsx';
import { useAdminList } from '#src/features/admin/use-admin-list.ts';
import { ErrorPage } from '#src/features/errors/error-page.tsx';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { Card, Section } from '#src/ui/card.tsx';
import { Page } from '#src/ui/page.tsx';
import { useSite } from '#src/ui/site.ts';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './credit.module.css';
import { EntrySummary } from './entry-summary.tsx';
import { Figures } from './figures.tsx';
import { NeedsNetwork } from './needs-network.tsx';
import { ReceiptDialog } from './receipt-dialog.tsx';
import { TransferSection } from './transfer-section.tsx';
import { useAmountText } from './use-amount.ts';
import { useReloadOnNews } from './use-reload-on-news.ts';
import { VoucherForm } from './voucher-form.tsx';

export default function WalletPage() {
  const t = useText();
  const amountText = useAmountText();
  const { hasPromotion } = useSite();
  const { online } = useConnection();
  const { body, error, reload } = useRemote<{ data: Wallet }>('/wallet');
  useReloadOnNews(reload);
  const title = t('credit.title');
  if (!body) {
    return (
      <Page title={title} width="narrow">
        {error ? <LoadFailure {...{ error, reload }} /> : <Spinner />}
      </Page>
    );
  }
  const { balance, bankDetails, transfers } = body.data;
  // Whoever still holds credit on a site that has become free can see it.
  if (!hasPromotion && balance === 0) return <ErrorPage status={404} />;

  return (
    <Page title={title} width="narrow">
      <NeedsNetwork />
      <Card className={styles.headline}>
        <Figures facts={[[t('credit.balance'), amountText(balance)]]} />
        {hasPromotion && <ButtonLink href="/dashboard">{t('credit.spend')}</ButtonLink>}
      </Card>
      {hasPromotion && <VoucherForm reload={reload} />}
      {bankDetails && <TransferSection {...{ bankDetails, transfers, reload }} />}
      <History key={`${balance} ${online}`} />
    </Page>
  );
}

function History() {
  const t = useText();
  const list = useAdminList<Entry>('/wallet/history');
  const [opened, setOpened] = useState<Entry>();
  return (
    <Section title={t('credit.history')}>
      <AdminListView list={list} icon={ReceiptText} empty={t('credit.history.empty')}>
        {(entry) => (
          <>
            <EntrySummary entry={entry} />
            <Button size="small" icon={ReceiptText} onClick={() => setOpened(entry)}>
              {t('credit.receipt')}
            </Button>
          </>
        )}
      </AdminListView>
      {opened && <ReceiptDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </Section>
  );
}
