import { FormattedNumber } from 'react-intl';
import type { SiteStats } from '#domain/trust/moderation.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { Card } from '#src/ui/card.tsx';
import { DailyCharts } from '#src/ui/daily-charts.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import styles from './admin.module.css';

export function ChartsTab() {
  const t = useText();
  const { body, ...progress } = useRemote<{ data: SiteStats }>('/admin/stats');
  const stats = body?.data;
  const longest = Math.max(0, ...(stats?.days ?? []).map((day) => day.queueMinutes));
  return (
    <Stack>
      {stats && (
        <dl className={styles.figures}>
          <Card>
            <dt>{t('admin.charts.waiting')}</dt>
            <dd>
              <FormattedNumber value={stats.waiting} />
            </dd>
          </Card>
          <Card>
            <dt>{t('admin.charts.openReports')}</dt>
            <dd>
              <FormattedNumber value={stats.openReports} />
            </dd>
          </Card>
          {stats.oldestWaitingSince && (
            <Card>
              <dt>{t('admin.charts.oldest')}</dt>
              <dd>
                <TimeAgo date={stats.oldestWaitingSince} />
              </dd>
            </Card>
          )}
        </dl>
      )}
      <DailyCharts
        {...progress}
        days={stats?.days}
        measures={[
          { id: 'signUps', title: t('admin.charts.signUps') },
          { id: 'ads', title: t('admin.charts.ads') },
          { id: 'messages', title: t('admin.charts.messages') },
          {
            id: 'queueMinutes',
            title: t('admin.charts.queueMinutes'),
            summary: t('admin.charts.longest', { minutes: longest }),
          },
        ]}
      />
    </Stack>
  );
}
