import { loadavg } from 'node:os';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}
export const median = (values: number[]) => percentile(values, 0.5);
export const p95 = (values: number[]) => percentile(values, 0.95);
export const spread = (times: number[]) => ({ 'median ms': median(times), 'p95 ms': p95(times) });

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const rounded = (value: unknown) =>
  typeof value === 'number' && !Number.isInteger(value)
    ? Number(value < 100 ? value.toPrecision(3) : value.toFixed())
    : value;

/** Figures mean little on a busy machine, so each table says how busy it was. */
export function printTable(title: string, rows: Record<string, Record<string, unknown>>) {
  console.log(`\n${title} (load average ${loadavg()[0].toFixed(1)})`);
  const round = (row: object) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, rounded(value)]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, round(row)])));
}

export const missedFloors: string[] = [];

export function judge(name: string, value: number, { atLeast = -Infinity, atMost = Infinity }) {
  const isMet = value >= atLeast && value <= atMost;
  const floor = atMost === Infinity ? `at least ${atLeast}` : `at most ${atMost}`;
  const line = `${name}: ${rounded(value)} (floor: ${floor})`;
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${line}`);
  if (!isMet) missedFloors.push(line);
}
