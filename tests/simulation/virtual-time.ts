import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Time that moves only when nothing is left to do. Real work (a transaction, a request inside the
 * server) is tracked, and takes no time at all, however slow the machine.
 */
export class VirtualTime {
  now = 0;
  private timers = [];
  private readonly working = new Set<Promise<unknown>>();

  constructor(private readonly onAdvance: (ms: number) => void) {}

  after(ms, run) {
    const timer = { at: this.now + Math.ceil(ms), run };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  track(work) {
    const done = Promise.allSettled([work]).then(() => this.working.delete(done));
    this.working.add(done);
    return work;
  }

  async settle() {
    do {
      await Promise.all(this.working);
      await nextTurn();
    } while (this.working.size > 0);
  }

  /** Lets `ms` pass, or less if `isDone` says so first. */
  async pass(ms, isDone = () => false) {
    const end = this.now + ms;
    await this.settle();
    while (!isDone() && this.timers[0]?.at <= end) {
      const timer = this.timers.shift();
      this.advanceTo(timer.at);
      timer.run();
      await this.settle();
    }
    if (!isDone()) this.advanceTo(end);
  }

  /** Lets time pass until a promise settles. Rejects if it has not by `mostMs`. */
  async until(promise, mostMs = 120_000) {
    let settled = false;
    Promise.allSettled([promise]).then(() => {
      settled = true;
    });
    await this.pass(mostMs, () => settled);
    if (!settled) throw new Error(`No answer in ${mostMs} ms.`);
    return promise;
  }

  private advanceTo(at) {
    this.onAdvance(at - this.now);
    this.now = at;
  }
}
