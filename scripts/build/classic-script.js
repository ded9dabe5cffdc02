import { build } from 'vite';

/** One self-contained file at a fixed address, for places where modules cannot be relied on. */
export function buildClassicScript(entry, { outDir, target }, fileName, define = {}) {
  return build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define,
    build: {
      outDir,
      target,
      emptyOutDir: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: entry,
        output: { format: 'iife', entryFileNames: fileName },
        // Vite's loader for dynamic imports mentions import.meta, in a branch that never runs here.
        transform: { define: { 'import.meta': '{}' } },
      },
    },
  });
}
