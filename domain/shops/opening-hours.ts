/** As schema.org and Intl's English name them. */
export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** Times are HH:MM. A period that does not close after it opens runs into the next day. */
export interface OpeningPeriod {
  day: Weekday;
  opens: string;
  closes: string;
}

/** Many shops close for lunch. */
export const PERIODS_PER_DAY = 2;

export function isOpenAt(hours: OpeningPeriod[], timeZone: string, moment: Date): boolean {
  const today = moment.toLocaleDateString('en-GB', { timeZone, weekday: 'long' });
  const time = moment.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  return hours.some(({ day, opens, closes }) => {
    if (opens < closes) return day === today && opens <= time && time < closes;
    const nextDay = WEEKDAYS[(WEEKDAYS.indexOf(day) + 1) % WEEKDAYS.length];
    return (day === today && opens <= time) || (nextDay === today && time < closes);
  });
}

export function weekdayName(day: Weekday, locale: string): string {
  // The year 2024 began on a Monday.
  const date = new Date(Date.UTC(2024, 0, 1 + WEEKDAYS.indexOf(day)));
  return date.toLocaleDateString(locale, { weekday: 'long', timeZone: 'UTC' });
}
