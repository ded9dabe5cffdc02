// Writes what this version leaves on a server and on a device, for every later version to open.
// Run it once for each release that changes a stored format, and never for a published one.
import { join } from 'node:path';
import { createServer } from 'vite';
import { fail, ROOT } from './ensure-ready.js';

const [release = ''] = process.argv.slice(2);
if (!/^\d+$/.test(release)) fail('Usage: node scripts/make-release-fixtures.js <release number>');

// The data folder is SQLite's.
delete process.env.TEST_DATABASE_URL;

const vite = await createServer({
  root: ROOT,
  configFile: 'vitest.config.ts',
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { makeFixtures } = await vite.ssrLoadModule('/tests/release/make-fixtures.ts');
const folder = join(ROOT, `tests/fixtures/release-${release}`);
await makeFixtures(folder);
await vite.close();
console.log(`Wrote ${folder}`);
