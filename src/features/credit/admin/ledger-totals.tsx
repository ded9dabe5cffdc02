import { type Totals, totalsSchema } from '#domain/credit/credit.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { DownloadButton } from '#src/features/csv/download-button.tsx';
import { Section } from '#src/ui/card.tsx';
import { RetryNotice } from '#src/ui/retry-notice.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { Figures } from '../figures.tsx';
import { useAmountText } from '../use-amount.ts';

const NAMES = totalsSchema.keyof().options;

export function LedgerTotals() {
  const t = useText();
  const amountText = useAmountText();
  const { body, error, reload } = useRemote<{ data: Totals }>('/admin/credit/totals');
  return (
    <Section card title={t('credit-admin.totals')} description={t('credit-admin.totals.lead')}>
      {error && <RetryNotice message={error.message} retry={reload} />}
      <Figures
        facts={NAMES.map((id) => [
          t(`credit-admin.total.${id}`),
          body ? amountText(body.data[id]) : '…',
        ])}
      />
      <Row>
        <DownloadButton path="/admin/credit/export">
          {t('credit-admin.ledger.export')}
        </DownloadButton>
      </Row>
    </Section>
  );
}
