import type { Writable } from 'node:stream';

/** Waits for a slow reader, but not for one that has left: a closed pipe never drains. */
export function print(text: string, output: Writable = process.stdout): Promise<void> {
  return new Promise((resolve) => output.write(text, () => resolve()));
}
