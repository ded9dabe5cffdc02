// Pages reload hot from Vite, which passes the API and sockets on to the real server. That server
// is rebuilt and restarted whenever one of its files changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { build, createServer } from 'vite';

const OUT_DIR = 'dist/dev';
/** Left out of the server here, so that editing a page does not restart it. */
const RENDERER = '#src/app/render-page.tsx';

const pages = await createServer();
await pages.listen();
const origin = new URL(pages.resolvedUrls.local[0]).origin;

let api;
async function restartApi() {
  if (api?.kill()) await once(api, 'exit');
  api = spawn(process.execPath, [`${OUT_DIR}/main.js`, 'serve'], {
    stdio: 'inherit',
    env: { PUBLIC_URL: origin, ...process.env },
  });
}

const watcher = await build({
  logLevel: 'warn',
  build: { ssr: true, watch: {} },
  environments: { ssr: { build: { outDir: OUT_DIR, rolldownOptions: { external: RENDERER } } } },
});
watcher.on('event', async ({ code }) => code === 'BUNDLE_END' && (await restartApi()));
process.on('exit', () => api?.kill());
pages.printUrls();
