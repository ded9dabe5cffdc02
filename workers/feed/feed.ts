import type { Notification } from '#domain/notifications/notification.ts';
import { type Change, cursorOf, type FeedPlace, type SyncPage } from '#domain/sync/changes.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { applyChanges, type Source } from '#src/db/apply-changes.ts';
import { CURRENT } from '#src/db/database.ts';
import { entriesOf } from '#src/db/outbox.ts';
import { type Replica, readAs, writeAs } from '#src/db/transactions.ts';
import type { Send } from '../api/client.ts';
import { Alarm, backoff, type Clock } from '../time/clock.ts';
import { oneAtATime } from '../time/one-at-a-time.ts';
import { loadThreads } from './history.ts';
import { fetchSnapshot, placeIn } from './snapshot.ts';

const RETRY_MS = { first: 2 * SECOND_MS, most: 30 * SECOND_MS };
/** One message is several events, and each transaction makes the screens read again. */
const GATHER_MS = 30;

interface Parts {
  replica: Replica;
  send: Send;
  clock: Clock;
  isOnline(): boolean;
  /** Makes the database this user's again, after the browser has wiped it. */
  reclaim(): Promise<void>;
  /** Frees space and tries again if storage is full. */
  withRoom<T>(write: () => Promise<T>): Promise<T>;
  threadOnScreen(): string | undefined;
  onApplied(changes: Change[], fresh: Notification[]): void;
  report(error: unknown): void;
}

/** Keeps the copy level with the user's feed: by socket events in turn, and by GET /sync. */
export class Feed {
  private stopped = false;
  private failures = 0;
  /** What the first catch-up brings happened before the app started, and alerts nobody. */
  private hasCaughtUp = false;
  private heard: { changes: Change[]; place: FeedPlace }[] = [];
  private readonly later: Alarm;
  private readonly gathering: Alarm;

  constructor(private readonly parts: Parts) {
    this.later = new Alarm(parts.clock, () => this.catchUp());
    this.gathering = new Alarm(parts.clock, () => this.applyHeard());
  }

  readonly catchUp = oneAtATime(
    async () => {
      if (this.stopped || !this.parts.isOnline()) return;
      this.later.clear();
      await this.replay();
      this.failures = 0;
    },
    (error) => {
      this.parts.report(error);
      if (!this.stopped) this.later.set(backoff(this.failures++, RETRY_MS.first, RETRY_MS.most));
    },
  );

  catchUpWithin(ms: number): void {
    if (!this.later.isSet && !this.stopped) this.later.set(ms);
  }

  hear(changes: Change[], place: FeedPlace | undefined): void {
    if (!place) {
      this.catchUp();
      return;
    }
    this.heard.push({ changes, place });
    if (!this.gathering.isSet) this.gathering.set(GATHER_MS);
  }

  stop(): void {
    this.stopped = true;
    this.later.clear();
    this.gathering.clear();
  }

  /** Events that follow one another go in as one transaction. */
  private readonly applyHeard = oneAtATime(
    async () => {
      const events = this.heard.sort((a, b) => a.place.position - b.place.position);
      this.heard = [];
      while (events[0]) {
        const from = events[0].place.position - 1;
        const end = events.findIndex(({ place }, index) => place.position !== from + index + 1);
        const run = events.splice(0, end === -1 ? events.length : end);
        const to = run.at(-1)?.place;
        const changes = run.flatMap((event) => event.changes);
        const outcome = to && (await this.apply(changes, { via: 'feed', from, to }, true));
        if (outcome !== 'applied' && outcome !== 'old') this.catchUp();
      }
    },
    (error) => {
      this.parts.report(error);
      this.catchUpWithin(RETRY_MS.first);
    },
  );

  private async replay(): Promise<void> {
    const { replica, send, reclaim } = this.parts;
    const start = await readAs(replica, async () => ({
      cursor: await replica.db.cursor.get(CURRENT),
      acknowledged: (await entriesOf(replica))
        .filter(({ delivery }) => delivery.state === 'acknowledged')
        .map(({ order }) => order),
      hasUnloadedThreads: (await replica.db.unloadedThreads.count()) > 0,
    }));
    if (!start) return reclaim().then(this.catchUp);
    if (!start.cursor) return this.reload(undefined);

    for (let cursor = start.cursor, more = true; more; ) {
      const { data } = await send({ method: 'GET', path: `/sync?since=${cursorOf(cursor)}` });
      const to = placeIn(data);
      const page = data as SyncPage;
      if (page.reset) return this.reload(cursor);
      if (to.position === cursor.position) break;
      const source = { via: 'feed', from: cursor.position, to } as const;
      const outcome = await this.apply(page.changes, source, this.hasCaughtUp);
      if (outcome !== 'applied' && outcome !== 'old') return this.catchUp();
      cursor = to;
      more = page.more;
    }
    this.hasCaughtUp = true;
    if (start.hasUnloadedThreads) this.loadThreads();
    // The copy now shows all that was acknowledged before this catch-up began.
    if (start.acknowledged.length === 0) return;
    await writeAs(replica, () => replica.db.outbox.bulkDelete(start.acknowledged));
  }

  private async reload(replaces: FeedPlace | undefined): Promise<void> {
    const { at, changes } = await fetchSnapshot(this.parts.send);
    await this.apply(changes, { via: 'snapshot', at, replaces }, false);
    this.hasCaughtUp = true;
    this.catchUp();
  }

  private async apply(changes: Change[], source: Source, alerts: boolean) {
    const { replica, withRoom, threadOnScreen, onApplied } = this.parts;
    const applied = await withRoom(() => applyChanges(replica, changes, source, threadOnScreen()));
    if (applied?.outcome === 'applied') onApplied(changes, alerts ? applied.fresh : []);
    return applied?.outcome;
  }

  private readonly loadThreads = oneAtATime(
    async () => {
      await loadThreads(this.parts.replica, this.parts.send);
      this.parts.onApplied([], []);
    },
    (error) => {
      this.parts.report(error);
      this.catchUpWithin(RETRY_MS.first);
    },
  );
}
