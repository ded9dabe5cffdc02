import { Dexie } from 'dexie';

/** Long enough for the last result to be painted, and for a burst of writes to gather. */
const REST_MS = 80;

const rest = () => new Promise<void>((resolve) => setTimeout(resolve, REST_MS));

/**
 * Paces the runs of one live query. Left alone, Dexie starts a run for every write and drops the
 * result of the run before, so a busy thread would be read many times over and never shown. Here
 * one runs at a time, the writes made meanwhile share the next, and each new result is shown.
 * An `unhurried` query also lets the others go first.
 */
export function createPacer<Result>(show: (result: Result) => void, { unhurried = false } = {}) {
  let asked = 0;
  let free: Promise<unknown> = Promise.resolve();
  let shown: string | undefined;

  function showIfNew(result: Result): void {
    const json = JSON.stringify([result]);
    if (json === shown) return;
    shown = json;
    show(result);
  }

  // The querier that calls this must be `async` too. Dexie counts the awaits that it expects, and
  // with one short it lets go of the transaction halfway through a read.
  return async (read: () => Promise<Result>): Promise<void> => {
    const run = ++asked;
    const turn = unhurried && run > 1 ? Promise.all([free, rest()]) : free;
    // Dexie learns what a query reads only along its own promises.
    await Dexie.Promise.resolve(turn);
    if (run < asked) return;
    const done = read().then(showIfNew);
    free = done.then(rest, rest);
    await done;
  };
}
