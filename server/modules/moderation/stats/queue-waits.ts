import { MINUTE_MS } from '#domain/timing.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { dayOfTime } from '#server/platform/database/per-day.ts';
import type { Write } from '#server/platform/feed/write.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    queue_waits: { day: string; minutes: number };
  }
}

export async function noteQueueWait({ db, now }: Write, { before, after }: ListingChange) {
  if (before?.status !== 'pending' || !['approved', 'rejected'].includes(after.status)) return;
  const minutes = Math.round((Date.parse(now) - Date.parse(before.updated_at)) / MINUTE_MS);
  await db
    .insertInto('queue_waits')
    .values({ day: dayOfTime(now), minutes })
    .execute();
}
