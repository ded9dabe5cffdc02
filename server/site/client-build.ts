import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Manifest } from 'vite';
import type { Locale } from '#domain/locales.ts';

/** The same two steps up from this source file and from its bundle in dist/server. */
export const CLIENT_DIRECTORY = join(fileURLToPath(import.meta.url), '../../../dist/client');

export const WEB_MANIFEST = 'manifest.webmanifest';

export interface WebManifest {
  icons: { src: string }[];
  screenshots: object[];
}

export interface ClientBuild {
  template: string;
  manifest: Manifest;
  /** What a browser installs the app from. */
  webManifest: WebManifest;
}

export async function readClientBuild(): Promise<ClientBuild> {
  const read = (file: string) => readFile(join(CLIENT_DIRECTORY, file), 'utf8');
  try {
    const manifest: Manifest = JSON.parse(await read('.vite/manifest.json'));
    const webManifest = JSON.parse(await read(WEB_MANIFEST));
    return { template: await read('index.html'), manifest, webManifest };
  } catch (cause) {
    throw new Error('The pages are not built. Run "npm run build".', { cause });
  }
}

/** The addresses of these source files' scripts and of all that they import. */
export function scriptsOf({ manifest }: ClientBuild, sources: string[]): string[] {
  const keys = new Set(sources.map((source) => source.replace(/^\//, '')));
  for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
  return [...keys].flatMap((key) => (manifest[key] ? [`/${manifest[key].file}`] : []));
}

/** Digits and model names are Latin on an Arabic page too. */
export function fontsOf({ manifest }: ClientBuild, locale: Locale): string[] {
  const wanted = locale === 'ar-MA' ? /\.woff2$/ : /latin.*\.woff2$/;
  const files = Object.values(manifest).map(({ file }) => `/${file}`);
  return [...new Set(files.filter((file) => wanted.test(file)))];
}
