// Builds the price guide's evaluation, then runs it. See docs/price-guide.md.
import { runProgram } from './run-program.js';

await runProgram('tests/price-evaluation/main.ts', 'dist/price-evaluation');
