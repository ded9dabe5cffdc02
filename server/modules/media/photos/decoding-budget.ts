import { totalmem } from 'node:os';
import type { Settings } from '#server/platform/settings.ts';

const MB = 1024 * 1024;
/** What the rest of a busy server takes. */
const SERVER_BYTES = 320 * MB;
const LEAST_BYTES = 96 * MB;
/** Enough for 110 megapixels in the costliest format. */
const MOST_BYTES = 1100 * MB;

/** The memory of this process: the setting, or else its container's cap, or else the machine's. */
function memoryBytes({ MEMORY_MB }: Pick<Settings, 'MEMORY_MB'>): number {
  if (MEMORY_MB) return MEMORY_MB * MB;
  return Math.min(process.constrainedMemory() || totalmem(), totalmem());
}

/** What decoding may take at once: half of what is spare, since freed memory comes back late. */
export function decodingBudget(settings: Pick<Settings, 'MEMORY_MB'>): number {
  const spare = memoryBytes(settings) - SERVER_BYTES;
  return Math.min(MOST_BYTES, Math.max(LEAST_BYTES, spare / 2));
}
