// The tools of docs/search.md: `evaluate [FILE]`, `words FILE [HOW_MANY]` and `look-alikes`.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build } from 'vite';

const [tool, file, most] = process.argv.slice(2);

if (tool === 'evaluate' && !file) {
  const vitest = [
    'node_modules/vitest/vitest.mjs',
    'run',
    'tests/search-evaluation',
    '--reporter=verbose',
  ];
  process.exit(spawnSync(process.execPath, vitest, { stdio: 'inherit' }).status ?? 1);
}
if (tool !== 'look-alikes' && !existsSync(file ?? '')) {
  console.error('Give a CSV file with a row of headers, and titles in its first column.');
  process.exit(2);
}

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: { ssr: 'tests/search-evaluation/real/main.ts', outDir: 'dist/search-tools' },
});
const { run } = await import('../dist/search-tools/main.js');
run(tool, file, most);
