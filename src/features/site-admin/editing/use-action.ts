import { useState } from 'react';
import { showFailure } from '#src/data/show-failure.ts';

/** Runs one call at a time, and shows why if it fails. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  async function run(action: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    await action().catch(showFailure);
    setBusy(false);
  }
  return { busy, run };
}
