import { setFlagsFromString } from 'node:v8';
import type { Worker } from 'node:worker_threads';

const holdYoungSpace = () => setFlagsFromString('--semi-space-growth-factor=1');

/**
 * Starting up would swell V8's space for new objects to its largest, 30 MB that it never gives
 * back. bin/joutia.js holds it from the first line. This goes on until `start` is done.
 */
export async function withSmallYoungSpace<Result>(start: () => Promise<Result>): Promise<Result> {
  // Each new thread puts the setting back.
  const holdAgain = (thread: Worker) => thread.once('online', holdYoungSpace);
  process.on('worker', holdAgain);
  try {
    return await start();
  } finally {
    process.off('worker', holdAgain);
    setFlagsFromString('--semi-space-growth-factor=2');
  }
}
