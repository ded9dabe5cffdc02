// Runs the sync simulation outside the test suite: one seed with its story, or many.
import { parseArgs } from 'node:util';
import { createServer } from 'vite';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    seeds: { type: 'string', default: '1' },
    operations: { type: 'string', default: '100' },
    without: { type: 'string' },
    help: { type: 'boolean' },
  },
});
const [first, count, operations] = [values.seed, values.seeds, values.operations].map(Number);
const isValid =
  [first, count, operations].every((number) => Number.isInteger(number) && number > 0) &&
  [undefined, 'deduplication', 'catch-up'].includes(values.without);
if (values.help || !isValid) {
  console.log(`npm run simulate -- [options]
  --seed N        the first seed (1)
  --seeds N       how many to run (1, which prints every step)
  --operations N  users' steps in each (100)
  --without X     take 'deduplication' or 'catch-up' away, to see the checks fail`);
  process.exit(values.help ? 0 : 2);
}

const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { simulate } = await vite.ssrLoadModule('/tests/simulation/simulate.ts');

const total = { seeds: 0, failed: 0, operations: 0, writes: 0, faults: 0, mishaps: 0 };
const trace = count === 1 ? console.log : undefined;
for (let seed = first; seed < first + count; seed++) {
  const run = await simulate({ seed, operations, without: values.without, trace });
  total.seeds++;
  total.failed += Number(run.problems.length > 0);
  total.writes += run.types.length;
  for (const name of ['operations', 'faults', 'mishaps']) total[name] += run[name];
  for (const problem of run.problems) console.log(`seed ${seed}: ${problem}`);
  if (total.seeds % 10 === 0) console.error(JSON.stringify(total));
}
console.log(JSON.stringify({ ...total, seconds: Math.round(process.uptime()) }));
process.exit(total.failed > 0 ? 1 : 0);
