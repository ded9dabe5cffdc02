import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';

const SUFFIX = /\?thread$/;

/** Inside the project, so that the bundle finds the packages. */
async function bundleApart(root: string, source: string): Promise<string> {
  mkdirSync(join(root, 'dist/threads'), { recursive: true });
  const outDir = mkdtempSync(join(root, 'dist/threads/'));
  process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
  await build({
    ...{ root, configFile: false, logLevel: 'warn', publicDir: false },
    build: { ssr: source, outDir, rolldownOptions: { output: { entryFileNames: 'thread.js' } } },
  });
  return pathToFileURL(join(outDir, 'thread.js')).href;
}

/**
 * Node 20 cannot start a thread from TypeScript. So `import url from './x.ts?thread'` gives the
 * address of a built copy: a chunk of the bundle or, in tests, a bundle of its own.
 */
export function threadFiles(): Plugin {
  return {
    name: 'thread-files',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name !== 'client',
    // Vite's own answer is an address for browsers.
    resolveFileUrl: ({ relativePath }) =>
      `new URL(${JSON.stringify(relativePath)}, import.meta.url).href`,
    load: {
      filter: { id: SUFFIX },
      async handler(id) {
        const source = id.replace(SUFFIX, '');
        const { mode, config } = this.environment;
        if (mode !== 'build') {
          return `export default ${JSON.stringify(await bundleApart(config.root, source))}`;
        }
        const chunk = this.emitFile({ type: 'chunk', id: source, preserveSignature: 'strict' });
        return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
      },
    },
  };
}
