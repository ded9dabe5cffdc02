/** Urgent work that lasts longer has to share the event loop: heavy chat must not stop searches. */
const LONGEST_WAIT_MS = 20;
const STEP_MS = 1;

// There is one event loop, so there is one line for it.
const line: (() => void)[] = [];
let urgent = 0;
let urgentSince = 0;
let isDue = false;
let deadline: NodeJS.Timeout | undefined;

function lookSoon() {
  if (isDue || line.length === 0) return;
  isDue = true;
  setImmediate(letOneGo);
}

function letOneGo() {
  isDue = false;
  clearTimeout(deadline);
  const patience = urgentSince + LONGEST_WAIT_MS - performance.now();
  if (urgent > 0 && patience > 0) {
    deadline = setTimeout(lookSoon, patience);
    return;
  }
  line.shift()?.();
  lookSoon();
}

/**
 * Goes between the steps of work that takes some milliseconds. One step runs in each turn of the
 * event loop, and none while something urgent is under way. Never call it inside a transaction.
 */
export function giveWay(): Promise<void> {
  return new Promise((goOn) => {
    line.push(goOn);
    lookSoon();
  });
}

/** For a loop of many small parts: gives what to await between them, which gives way now and then. */
export function inSteps(): () => Promise<void> {
  let stepEnd = performance.now() + STEP_MS;
  return async () => {
    if (performance.now() < stepEnd) return;
    await giveWay();
    stepEnd = performance.now() + STEP_MS;
  };
}

export async function urgently<Result>(work: Promise<Result>): Promise<Result> {
  if (urgent++ === 0) urgentSince = performance.now();
  try {
    return await work;
  } finally {
    urgent--;
    lookSoon();
  }
}
