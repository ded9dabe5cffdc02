// Runs the sync simulation outside the test suite: one seed with its story, or many.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

/** Each seed's server leaves some memory behind, so a long run is split among processes. */
const SEEDS_PER_PROCESS = 30;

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

const total = { seeds: 0, failed: 0, operations: 0, writes: 0, faults: 0, mishaps: 0 };

function add(counts) {
  for (const name of Object.keys(total)) total[name] += counts[name];
  if (!process.send && total.seeds % 10 === 0) console.error(JSON.stringify(total));
}

/** Once for all the processes, which then neither load Vite nor compile. */
async function bundle() {
  const { build, runnerImport } = await import('vite');
  const { threadFiles } = (await runnerImport('./scripts/build/thread-files.ts')).module;
  await build({
    configFile: false,
    plugins: [threadFiles()],
    logLevel: 'warn',
    publicDir: false,
    build: { ssr: 'tests/simulation/simulate.ts', outDir: 'dist/simulation' },
  });
}

async function runHere() {
  const { simulate } = await import('../dist/simulation/simulate.js');
  const trace = count === 1 && !process.send ? console.log : undefined;
  for (let seed = first; seed < first + count; seed++) {
    const options = { seed, operations, without: values.without, trace };
    const { problems, types, ...run } = await simulate(options);
    for (const problem of problems) console.log(`seed ${seed}: ${problem}`);
    const counts = { ...run, seeds: 1, failed: Number(problems.length > 0), writes: types.length };
    if (process.send) await new Promise((sent) => process.send(counts, sent));
    else add(counts);
  }
}

async function runInBatches() {
  let started = 0;
  async function takeBatches() {
    while (started < count) {
      const seeds = Math.min(SEEDS_PER_PROCESS, count - started);
      const flags = [...process.argv.slice(2), `--seed=${first + started}`, `--seeds=${seeds}`];
      started += seeds;
      await once(fork(fileURLToPath(import.meta.url), flags).on('message', add), 'close');
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeBatches));
}

if (!process.send) await bundle();
await (count > SEEDS_PER_PROCESS ? runInBatches() : runHere());
if (process.send) process.exit();
console.log(JSON.stringify({ ...total, seconds: Math.round(process.uptime()) }));
process.exit(total.failed > 0 || total.seeds < count ? 1 : 0);
