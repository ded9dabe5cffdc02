import { parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';

const PARSER = '@formatjs/icu-messageformat-parser';

/** Parses the catalogues while building, so that pages neither download nor run the ICU parser. */
export function precompileTexts(): Plugin {
  return {
    name: 'precompile-texts',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    resolveId: {
      filter: { id: new RegExp(`^${PARSER}$`) },
      handler(_source, importer) {
        return this.resolve(`${PARSER}/no-parser.js`, importer);
      },
    },
    transform: {
      filter: { id: /\/src\/locales\/.+\.json$/ },
      handler(json) {
        const texts: Record<string, string> = JSON.parse(json);
        const parsed = Object.entries(texts).map(([id, text]) => [id, parse(text)]);
        return JSON.stringify(Object.fromEntries(parsed));
      },
    },
  };
}
