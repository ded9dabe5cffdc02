import { SECOND_MS } from '#domain/timing.ts';

/** Gives a function that writes to stderr at most every two seconds, so that a short run is silent. */
export function progressOnStderr(): (describe: () => string) => void {
  let last = performance.now();
  return (describe) => {
    if (performance.now() - last < 2 * SECOND_MS) return;
    last = performance.now();
    process.stderr.write(`${describe()}\n`);
  };
}
