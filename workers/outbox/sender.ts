import { isUnreachable } from '#domain/sync/sync-error.ts';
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

function restAfter({ attempts }: OutboxEntry, error: unknown): number {
  if (isRateLimited(error)) return RATE_LIMIT_WAIT_MS;
  // After a network error, it is the way's being closed that holds the entry back.
  const failures = isUnreachable(error) ? 0 : attempts - 1;
  return backoff(failures, REST_MS.first, REST_MS.most);
}

/** Drains the outbox for as long as its tab leads: lanes side by side, each in order. */
export class Sender {
  private stopped = false;
  private readonly busy = new Set<string>();
  /** Lanes that wait after a failed attempt or a receipt, each with what cancels its wait. */
  private readonly resting = new Map<string, () => void>();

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

  stop(): void {
    this.stopped = true;
    this.endRests();
  }

  private async send(entry: OutboxEntry): Promise<void> {
    const { replica, courier, onSettled, report } = this.parts;
    this.busy.add(entry.lane);
    try {
      await deliver(replica, entry, courier);
      onSettled(entry);
      if (isReceipt(entry)) this.rest(entry.lane, BETWEEN_RECEIPTS_MS);
    } catch (error) {
      report(error);
      this.rest(entry.lane, restAfter(entry, error));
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

  private endRests(): void {
    for (const cancel of this.resting.values()) cancel();
    this.resting.clear();
  }
}
