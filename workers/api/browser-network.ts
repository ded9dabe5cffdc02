import type { Network } from '../platform.ts';
import { systemClock } from '../time/clock.ts';

export const browserNetwork: Network = {
  fetch: (path, init) => fetch(`/api${path}`, init),
  clock: systemClock,
};
