import { setTimeout as pause } from 'node:timers/promises';
import { SECOND_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import { type Activity, countActivity } from './activity.ts';

/** A count that takes longer is reused for a while, and is not waited for. */
const QUICK_MS = 2 * SECOND_MS;
/** So that counting takes at most a twentieth of a node's time, however often the page is opened. */
const REUSED_PER_MS_SPENT = 20;

interface Count {
  activities: Activity[];
  since: string;
  countedAt: string;
  reusedUntil: number;
}

/** Gives a function that answers with a recent count, or with undefined while a long one is under way. */
export function latestActivity(context: Context) {
  let last: Count | undefined;
  let underWay: Promise<void> | undefined;

  async function count(since: string) {
    const [countedAt, started] = [context.now().toISOString(), performance.now()];
    const activities = await countActivity(context, since);
    const spent = performance.now() - started;
    const reusedUntil = spent > QUICK_MS ? performance.now() + spent * REUSED_PER_MS_SPENT : 0;
    last = { activities, since, countedAt, reusedUntil };
  }

  return async (since: string): Promise<Count | undefined> => {
    const covering = () => (last && last.since <= since ? last : undefined);
    if ((covering()?.reusedUntil ?? 0) > performance.now()) return last;
    underWay ??= count(since).finally(() => {
      underWay = undefined;
    });
    return Promise.race([underWay.then(covering), pause(QUICK_MS, undefined, { ref: false })]);
  };
}
