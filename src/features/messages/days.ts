import type { IntlShape } from 'react-intl';
import { DAY_MS } from '#domain/timing.ts';

const midnightOf = (time: string | number) => new Date(time).setHours(0, 0, 0, 0);

/** Calendar days in the reader's time zone. Rounding absorbs a change of clocks. */
export function daysBetween(earlier: string, later: string | number): number {
  return Math.round((midnightOf(later) - midnightOf(earlier)) / DAY_MS);
}

/** Every row has a time, and react-intl takes longer to find its formatter than to use it. */
const clocks: Record<string, Intl.DateTimeFormat> = {};

export function clockTime({ locale }: IntlShape, time: string): string {
  clocks[locale] ??= new Intl.DateTimeFormat(locale, { hour: 'numeric', minute: '2-digit' });
  return clocks[locale].format(new Date(time));
}

/** 'Today', 'tomorrow', and then a weekday. */
export function meetingDay(intl: IntlShape, time: string): string {
  const ahead = daysBetween(new Date().toISOString(), time);
  if (ahead === 0 || ahead === 1) return intl.formatRelativeTime(ahead, 'day', { numeric: 'auto' });
  return intl.formatDate(time, { weekday: 'long' });
}

/** 'Today', 'yesterday', a weekday within the week, and then a date. */
export function dayName(intl: IntlShape, time: string, month: 'short' | 'long'): string {
  const age = daysBetween(time, Date.now());
  if (age === 0 || age === 1) return intl.formatRelativeTime(-age, 'day', { numeric: 'auto' });
  if (age > 1 && age < 7) return intl.formatDate(time, { weekday: 'long' });
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return intl.formatDate(time, { day: 'numeric', month, year: isThisYear ? undefined : 'numeric' });
}
