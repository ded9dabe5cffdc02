import { SECOND_MS } from '#domain/timing.ts';
import { session } from '#src/data/session/session.ts';
import { deviceDatabase } from '#src/db/database.ts';
import { type Thread, thread } from '#src/db/queries/thread.ts';

export const MESSAGES_AT_OPENING = 24;

/** Longer than a tap, and too short for a scroll that began on the row to leave anything stale. */
const FRESH_MS = SECOND_MS / 2;
/** A device that is slower than this opens the empty thread first. */
const PATIENCE_MS = 150;

interface Reading {
  userId: string;
  conversationId: string;
  startedAt: number;
  done: Promise<unknown>;
  found?: Thread;
}

let latest: Reading | undefined;

function freshReading(conversationId: string) {
  const isMeant =
    latest?.conversationId === conversationId && latest.userId === session.get().user?.id;
  return isMeant && performance.now() - (latest?.startedAt ?? 0) < FRESH_MS ? latest : undefined;
}

/** Reads a thread from the touch on its row, so that it opens in one frame and never blank. */
export function readAhead(conversationId: string): Promise<unknown> {
  const userId = session.get().user?.id;
  const started = freshReading(conversationId);
  if (started || !userId) return Promise.resolve(started?.done);

  const read = thread({ db: deviceDatabase(), userId }, conversationId, MESSAGES_AT_OPENING)
    .then((found) => Object.assign(reading, { found }))
    // The thread's own query meets the same failure, and reports it.
    .catch(console.warn);
  const done = Promise.race([read, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const reading: Reading = { userId, conversationId, startedAt: performance.now(), done };
  latest = reading;
  return done;
}

/** What `readAhead` has just found, for the thread's first frame. */
export const foundAhead = (conversationId: string) => freshReading(conversationId)?.found;
