export interface Clock {
  now(): number;
  /** Gives what cancels it. */
  after(ms: number, run: () => void): () => void;
  /** Between 0 and 1: spreads retries, so that devices do not all return at once. */
  jitter(): number;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  jitter: Math.random,
};

export function wait(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}

/** `firstMs`, doubled for each failure before this one, up to `mostMs`. */
export function backoff(failuresBefore: number, firstMs: number, mostMs: number): number {
  return Math.min(firstMs * 2 ** failuresBefore, mostMs);
}

/** A timer that is set again and again, each time in place of the last. */
export class Alarm {
  private cancel: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly ring: () => void,
  ) {}

  get isSet(): boolean {
    return this.cancel !== undefined;
  }

  set(ms: number): void {
    this.clear();
    this.cancel = this.clock.after(ms, () => {
      this.cancel = undefined;
      this.ring();
    });
  }

  clear(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
