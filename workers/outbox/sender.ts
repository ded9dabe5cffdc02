import { RATE_LIMIT_WAIT_MS, SECOND_MS } from '#domain/timing.ts';
import { isReceipt } from '#src/db/outbox.ts';
import type { OutboxEntry } from '#src/db/rows.ts';
import type { Replica } from '#src/db/transactions.ts';
import { isRateLimited } from '../api/client.ts';
import { backoff, type Clock } from '../time/clock.ts';
import { oneAtATime } from '../time/one-at-a-time.ts';
import { type Courier, deliver } from './deliver.ts';
import { takeDue } from './lanes.ts';

const LANES_AT_ONCE = 4;
const REST_MS = { first: SECOND_MS, most: 30 * SECOND_MS };
/** A lane that fails more often in a row, though its way opens each time, has a fault of its own. */
const FAILURES_BLAMED_ON_THE_WAY = 3;
/** In a quick exchange, one receipt then answers for many messages. */
const BETWEEN_RECEIPTS_MS = SECOND_MS / 2;

interface Parts {
  replica: Replica;
  courier: Courier;
  clock: Clock;
  /** Whether the way that this entry takes is open now. */
  canCarry(entry: OutboxEntry): boolean;
  onSettled(entry: OutboxEntry): void;
  report(error: unknown): void;
}

/** Drains the outbox for as long as its tab leads: lanes side by side, each in order. */
export class Sender {
  private stopped = false;
  private readonly busy = new Set<string>();
  /** Lanes that wait after a failed attempt or a receipt, each with what cancels its wait. */
  private readonly resting = new Map<string, () => void>();
  /** How many of a lane's attempts have failed in a row. */
  private readonly failures = new Map<string, number>();

  constructor(private readonly parts: Parts) {}

  /** To be called whenever an entry, or a way to send one, may have appeared. */
  readonly wake = oneAtATime(
    async () => {
      const { replica, canCarry } = this.parts;
      const room = LANES_AT_ONCE - this.busy.size;
      if (this.stopped || room === 0) return;
      const isFree = (lane: string) => !this.busy.has(lane) && !this.resting.has(lane);
      const due = await takeDue(replica, room, (entry) => isFree(entry.lane) && canCarry(entry));
      for (const entry of due) void this.send(entry);
    },
    (error) => this.parts.report(error),
  );

  /** Cuts every wait short. */
  hurry(): void {
    this.endRests();
    this.wake();
  }

  /** To be called when a way opens. Cuts short the waits that its being closed explains. */
  resume(): void {
    this.endRests((lane) => (this.failures.get(lane) ?? 0) <= FAILURES_BLAMED_ON_THE_WAY);
    this.wake();
  }

  stop(): void {
    this.stopped = true;
    this.endRests();
  }

  private async send(entry: OutboxEntry): Promise<void> {
    const { replica, courier, onSettled, report } = this.parts;
    this.busy.add(entry.lane);
    try {
      await deliver(replica, entry, courier);
      this.failures.delete(entry.lane);
      onSettled(entry);
      if (isReceipt(entry)) this.rest(entry.lane, BETWEEN_RECEIPTS_MS);
    } catch (error) {
      report(error);
      const failures = this.failures.get(entry.lane) ?? 0;
      this.failures.set(entry.lane, failures + 1);
      const ms = backoff(failures, REST_MS.first, REST_MS.most);
      this.rest(entry.lane, isRateLimited(error) ? RATE_LIMIT_WAIT_MS : ms);
    }
    this.busy.delete(entry.lane);
    this.wake();
  }

  private rest(lane: string, ms: number): void {
    if (this.stopped) return;
    const cancel = this.parts.clock.after(ms, () => {
      this.resting.delete(lane);
      this.wake();
    });
    this.resting.set(lane, cancel);
  }

  private endRests(ends: (lane: string) => boolean = () => true): void {
    for (const [lane, cancel] of this.resting) {
      if (!ends(lane)) continue;
      cancel();
      this.resting.delete(lane);
    }
  }
}
