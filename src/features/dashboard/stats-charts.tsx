import type { DayStats } from '#domain/listings/daily-stats.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { DailyCharts } from '#src/ui/daily-charts.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

const MEASURES = ['views', 'favourites', 'conversations', 'calls', 'whatsApp'] as const;

/** Of one ad, or of all of them together. */
export function StatsCharts({ listingId }: { listingId?: string }) {
  const t = useText();
  const path = listingId ? `/users/stats?listing=${listingId}` : '/users/stats';
  const { body, ...progress } = useRemote<{ data: DayStats[] }>(path);
  const measures = MEASURES.map((id) => ({ id, title: t(`dashboard.measure.${id}`) }));
  return <DailyCharts {...progress} days={body?.data} measures={measures} />;
}
