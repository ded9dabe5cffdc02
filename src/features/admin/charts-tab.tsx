import type { SiteStats } from '#domain/trust/moderation.ts';
import { DailyCharts } from '#src/features/dashboard/daily-charts.tsx';
import { useRemote } from '#src/features/sync/use-remote.ts';
import { Notice } from '#src/ui/notice.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';

export function ChartsTab() {
  const t = useText();
  const { body, ...progress } = useRemote<{ data: SiteStats }>('/admin/stats');
  const stats = body?.data;
  const longest = Math.max(0, ...(stats?.days ?? []).map((day) => day.queueMinutes));
  return (
    <Stack>
      {stats && (
        <Notice
          tone="neutral"
          title={t('admin.charts.now', { ads: stats.waiting, reports: stats.openReports })}
        >
          {stats.oldestWaitingSince && (
            <>
              {t('admin.charts.oldest')} <TimeAgo date={stats.oldestWaitingSince} />
            </>
          )}
        </Notice>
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
