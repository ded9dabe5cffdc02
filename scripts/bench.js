// Builds the product and the benchmark, then runs it. `npm run bench -- --help` lists its parts.
import { ensureBuilt } from './ensure-ready.js';
import { runProgram } from './run-program.js';

ensureBuilt();
await runProgram('tests/bench/main.ts', 'dist/bench');
