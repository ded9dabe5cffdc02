interface Waiter {
  cost: number;
  start: () => void;
}

/** Runs tasks in order of arrival, as many at once as their costs fit in the budget. */
export function memoryGate(budget: number) {
  const waiting: Waiter[] = [];
  let used = 0;

  function admit() {
    for (let next = waiting[0]; next && used + next.cost <= budget; next = waiting[0]) {
      waiting.shift();
      used += next.cost;
      next.start();
    }
  }

  return async function withMemory<T>(wanted: number, task: () => Promise<T>): Promise<T> {
    const cost = Math.min(wanted, budget);
    await new Promise<void>((start) => {
      waiting.push({ cost, start });
      admit();
    });
    try {
      return await task();
    } finally {
      used -= cost;
      admit();
    }
  };
}
