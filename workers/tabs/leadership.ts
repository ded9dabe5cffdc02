import type { Locks } from '../platform.ts';

/**
 * Stands for a Web Lock, and leads while it holds it. Without Web Locks every tab leads, which
 * costs connections but loses nothing: all that a leader does is harmless to repeat.
 */
export class Leadership {
  private withdraw = () => {};

  constructor(
    private readonly locks: Locks | undefined,
    private readonly name: string,
    /** Starts leading, and gives what stops it. */
    private readonly lead: () => () => void,
    private readonly report: (error: unknown) => void,
  ) {}

  /** With `steal`, takes the lock from a leader that is frozen and will not let go. */
  stand({ steal = false } = {}): void {
    this.withdraw();
    if (!this.locks) {
      this.withdraw = this.lead();
      return;
    }
    const queue = new AbortController();
    let stepDown: (() => void) | undefined;
    this.withdraw = () => {
      queue.abort();
      stepDown?.();
      stepDown = undefined;
    };
    const hold = () =>
      new Promise<void>((release) => {
        if (queue.signal.aborted) return release();
        const stop = this.lead();
        stepDown = () => {
          stop();
          release();
        };
      });
    this.locks
      .request(this.name, steal ? { steal } : { signal: queue.signal }, hold)
      .catch((error) => {
        if (queue.signal.aborted) return;
        // It was stolen: wait for another turn.
        if (stepDown) return this.stand();
        this.report(error);
        this.withdraw = this.lead();
      });
  }

  resign(): void {
    this.withdraw();
    this.withdraw = () => {};
  }
}
