import { DAY_MS, HOUR_MS, MINUTE_MS } from '#domain/timing.ts';

const UNITS = [
  ['year', 365 * DAY_MS],
  ['month', 30 * DAY_MS],
  ['week', 7 * DAY_MS],
  ['day', DAY_MS],
  ['hour', HOUR_MS],
  ['minute', MINUTE_MS],
] as const;

/** An age in its largest whole unit. Null under a minute, and when a fast clock makes it negative. */
export function ageOf(elapsedMs: number) {
  const fitting = UNITS.find(([, length]) => elapsedMs >= length);
  return fitting ? { unit: fitting[0], count: Math.floor(elapsedMs / fitting[1]) } : null;
}
