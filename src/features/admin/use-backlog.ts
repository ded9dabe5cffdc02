import { createContext, useEffect, useReducer, useState } from 'react';
import type { SiteStats } from '#domain/trust/moderation.ts';
import { request } from '#src/data/request.ts';

/** How a list tells the page that what waits for a moderator may have changed. */
export const RecountBacklog = createContext(() => {});

/** How many ads and reports wait. It is counted again for each tab that is opened. */
export function useBacklog(tab: string) {
  const [round, recount] = useReducer((count: number) => count + 1, 0);
  const [stats, setStats] = useState<SiteStats>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each is a reason to count again
  useEffect(() => {
    let isLatest = true;
    // The open tab reports a failure itself.
    request<SiteStats>({ method: 'GET', path: '/admin/stats?charts=false' }).then(
      ({ data }) => isLatest && setStats(data),
      console.warn,
    );
    return () => {
      isLatest = false;
    };
  }, [tab, round]);
  const counts: Record<string, number | undefined> = {
    queue: stats?.waiting,
    reports: stats?.openReports,
  };
  return { counts, recount };
}
