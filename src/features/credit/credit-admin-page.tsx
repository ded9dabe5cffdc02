import { Tags } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { ButtonLink } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Page } from '#src/ui/page.tsx';
import { useSite } from '#src/ui/site.ts';
import { Tabs } from '#src/ui/tabs.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { LedgerTab } from './admin/ledger-tab.tsx';
import { TransfersTab } from './admin/transfers-tab.tsx';
import { VouchersTab } from './admin/vouchers-tab.tsx';

const TABS = ['vouchers', 'transfers', 'ledger'] as const;

export default function CreditAdminPage() {
  const t = useText();
  const { hasPromotion } = useSite();
  const [params, setParams] = useSearchParams();
  const tab = TABS.find((id) => id === params.get('tab')) ?? 'vouchers';
  const prices = (
    <ButtonLink href="/admin/site?tab=promotion" icon={Tags}>
      {t('credit-admin.prices')}
    </ButtonLink>
  );
  return (
    <Page title={t('credit-admin.title')} back="/admin" width="medium" actions={prices}>
      {!hasPromotion && <Notice>{t('credit-admin.noPrices')}</Notice>}
      <Tabs
        label={t('credit-admin.title')}
        tabs={TABS.map((id) => ({ id, label: t(`credit-admin.tab.${id}`) }))}
        value={tab}
        onChange={(id) => setParams({ tab: id }, { replace: true })}
      >
        {tab === 'vouchers' && <VouchersTab />}
        {tab === 'transfers' && <TransfersTab />}
        {tab === 'ledger' && <LedgerTab />}
      </Tabs>
    </Page>
  );
}
