import { useIntl } from 'react-intl';
import type { DayStats } from '#domain/listings/daily-stats.ts';
import { useRemote } from '#src/features/sync/use-remote.ts';
import { BarChart } from '#src/ui/bar-chart.tsx';
import { Button } from '#src/ui/button.tsx';
import { Card } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './dashboard.module.css';

const MEASURES = ['views', 'favourites', 'conversations'] as const;
const DAY = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;

/** Of one ad, or of all of them together. */
export function StatsCharts({ listingId }: { listingId?: string }) {
  const t = useText();
  const { formatDate } = useIntl();
  const path = listingId ? `/users/stats?listing=${listingId}` : '/users/stats';
  const { body, error, reload } = useRemote<{ data: DayStats[] }>(path);

  if (!body && !error) return <Spinner />;
  if (!body) {
    const retry = <Button onClick={reload}>{t('ui.retry')}</Button>;
    return (
      <Notice tone="neutral" action={retry}>
        {error?.message}
      </Notice>
    );
  }
  return (
    <div className={styles.charts}>
      <p>{t('dashboard.stats.period', { days: body.data.length })}</p>
      {MEASURES.map((measure) => (
        <Card key={measure}>
          <BarChart
            title={t(`dashboard.measure.${measure}`)}
            bars={body.data.map((stats) => ({
              label: formatDate(stats.day, DAY),
              value: stats[measure],
            }))}
          />
        </Card>
      ))}
    </div>
  );
}
