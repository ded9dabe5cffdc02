import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;

/** Nothing, for a process that has just ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch (error) {
    if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error;
    return '';
  }
}

/** Resident megabytes, now and at their highest. */
export function memoryOf(pid: number) {
  const status = readProc(`${pid}/status`);
  const megabytes = (name: string) =>
    Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  return { now: megabytes('VmRSS'), peak: megabytes('VmHWM') };
}

function cpuMsOf(pids: number[]): number {
  const times = readdirSync('/proc')
    .filter(Number)
    .flatMap((pid) => {
      const fields = readProc(`${pid}/stat`).split(') ').at(-1).split(' ').map(Number);
      const [parent, ownAndEndedChildren] = [fields[1], fields.slice(11, 15)];
      return pids.includes(Number(pid)) || pids.includes(parent) ? ownAndEndedChildren : [];
    });
  return times.reduce((sum, ticks) => sum + ticks, 0) * TICK_MS;
}

/**
 * Gives what tells the processor time that these processes and their children have used since.
 * Other work on the machine disturbs it far less than it does the clock.
 */
export function startCpuClock(pids: number[]): () => number {
  const start = cpuMsOf(pids);
  return () => cpuMsOf(pids) - start;
}

export const pidInFile = (path: string) => Number.parseInt(readFileSync(path, 'utf8'), 10);
