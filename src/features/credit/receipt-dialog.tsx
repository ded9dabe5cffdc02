import { useIntl } from 'react-intl';
import type { Entry } from '#domain/credit/credit.ts';
import { displayName } from '#domain/users/display-name.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { useSite, useSiteName } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { Figures } from './figures.tsx';
import { PrintButton } from './print-button.tsx';
import { useAmountText } from './use-amount.ts';

export function ReceiptDialog({ entry, onClose }: { entry: Entry; onClose(): void }) {
  const t = useText();
  const { formatDate } = useIntl();
  const amountText = useAmountText();
  const { user } = useSession();
  const title = t('credit.receipt.title', { site: useSiteName() });
  const receipt = (
    <Figures
      lines
      facts={[
        [t('credit.receipt.number'), entry.id],
        [
          t('credit.receipt.date'),
          formatDate(entry.createdAt, { dateStyle: 'long', timeStyle: 'short' }),
        ],
        [t('credit.receipt.issuer'), useSite().operator],
        [t('credit.receipt.account'), user && displayName(user)],
        [t('credit.receipt.item'), t(`credit.kind.${entry.kind}`)],
        [t('credit.receipt.ad'), entry.listing?.title],
        [t('credit.reference'), entry.reference],
        [t('credit.reason'), entry.reason],
        [
          t(entry.amount > 0 ? 'credit.receipt.added' : 'credit.receipt.charged'),
          amountText(Math.abs(entry.amount)),
        ],
        [t('credit.balanceAfter'), amountText(entry.balance)],
      ]}
    />
  );
  const print = (
    <PrintButton>
      <h2>{title}</h2>
      {receipt}
    </PrintButton>
  );
  return (
    <Dialog open title={title} actions={print} onClose={onClose}>
      {receipt}
    </Dialog>
  );
}
