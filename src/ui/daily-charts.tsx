import { useIntl } from 'react-intl';
import { BarChart } from './bar-chart.tsx';
import { Card } from './card.tsx';
import styles from './daily-charts.module.css';
import { RetryNotice } from './retry-notice.tsx';
import { Spinner } from './spinner.tsx';
import { useText } from './texts/use-text.ts';

const DAY = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;

interface Props<Measure extends string> {
  days: ({ day: string } & Record<Measure, number>)[] | undefined;
  measures: { id: Measure; title: string; summary?: string }[];
  error?: Error;
  reload(): void;
}

export function DailyCharts<Measure extends string>({
  days,
  measures,
  error,
  reload,
}: Props<Measure>) {
  const t = useText();
  const { formatDate } = useIntl();
  if (!days && !error) return <Spinner />;
  if (!days) return <RetryNotice message={error?.message} retry={reload} />;
  return (
    <div className={styles.charts}>
      <p>{t('ui.lastDays', { days: days.length })}</p>
      {measures.map(({ id, ...words }) => (
        <Card key={id}>
          <BarChart
            {...words}
            bars={days.map((stats) => ({ label: formatDate(stats.day, DAY), value: stats[id] }))}
          />
        </Card>
      ))}
    </div>
  );
}
