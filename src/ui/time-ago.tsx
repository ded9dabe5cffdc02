import { useEffect, useReducer } from 'react';
import { useIntl } from 'react-intl';
import { MINUTE_MS } from '#domain/timing.ts';
import { ageOf } from './age.ts';

export function TimeAgo({ date, className }: { date: string | number; className?: string }) {
  const intl = useIntl();
  const [, refresh] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(refresh, MINUTE_MS);
    return () => clearInterval(timer);
  }, []);

  const time = new Date(date);
  const age = ageOf(Date.now() - time.getTime());
  // Intl's short months mislead: "6 m." in French, and "in 6 months" for the past in Arabic.
  const style = age?.unit === 'month' ? 'long' : 'short';
  return (
    // The server's clock and the browser's may differ by a minute.
    <time dateTime={time.toISOString()} className={className} suppressHydrationWarning>
      {age
        ? intl.formatRelativeTime(-age.count, age.unit, { style })
        : intl.formatMessage({ id: 'ui.justNow' })}
    </time>
  );
}
