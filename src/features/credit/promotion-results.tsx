import { useIntl } from 'react-intl';
import type { Promotion } from '#domain/credit/promotion.ts';
import { Card } from '#src/ui/card.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './credit.module.css';
import { Figures } from './figures.tsx';
import { useAmountText } from './use-amount.ts';

const MEASURES = ['views', 'favourites', 'conversations'] as const;

export function PromotionResults({ promotion }: { promotion: Promotion }) {
  const t = useText();
  const { formatDate, formatNumber } = useIntl();
  const amountText = useAmountText();
  const { kind, price, state, startedAt, endsAt, results } = promotion;
  const timeText = (time: string) => formatDate(time, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Card className={styles.words}>
      <p className={styles.headline}>
        <strong>{t(`credit.kind.${kind}`)}</strong>
        <bdi>{amountText(price)}</bdi>
      </p>
      <p className={styles.facts}>
        {t(`credit.state.${state}`, { kind, start: timeText(startedAt), end: timeText(endsAt) })}
      </p>
      <Figures
        facts={MEASURES.map((id) => [t(`credit.result.${id}`), formatNumber(results[id])])}
      />
    </Card>
  );
}
