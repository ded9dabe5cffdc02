import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { CLIENT_DIRECTORY, WEB_MANIFEST } from './client-build.ts';

const ASSETS = join(CLIENT_DIRECTORY, 'assets');

export async function addStaticFiles(app: FastifyInstance): Promise<void> {
  // In development Vite serves the files, and the API runs without them.
  if (!existsSync(ASSETS)) return;
  const common = { preCompressed: true, decorateReply: false, index: false } as const;
  // An asset's name changes with its content, so it may be kept for ever.
  await app.register(fastifyStatic, {
    ...common,
    root: ASSETS,
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });
  await app.register(fastifyStatic, {
    ...common,
    root: CLIENT_DIRECTORY,
    wildcard: false,
    globIgnore: ['assets/**', 'index.html', WEB_MANIFEST, '**/*.{br,gz}'],
  });
}
