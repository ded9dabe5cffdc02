import { createBuilder } from 'vite';
import { buildClassicScript } from './build/classic-script.js';
import { precacheList } from './build/precache-list.js';
import { precompress } from './build/precompress.js';

process.env.NODE_ENV = 'production';

const builder = await createBuilder({ logLevel: 'warn' });
const { client, ssr } = builder.environments;
const { build: options } = client.config;
const { outDir } = options;

async function buildClient() {
  await builder.build(client);
  await buildClassicScript('src/app/appearance.ts', options, 'appearance.js');
  await buildClassicScript('sw/service-worker.ts', options, 'sw.js', {
    'self.__WB_MANIFEST': JSON.stringify(await precacheList(outDir)),
  });
  await precompress(outDir);
}

await Promise.all([buildClient(), builder.build(ssr)]);
console.log(`Built in ${process.uptime().toFixed(1)} s`);
