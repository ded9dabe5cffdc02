import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Locale } from '#domain/locales.ts';

export interface Text {
  id: string;
  /** Its file, such as 'sell' or 'errors/client'. */
  area: string;
  message: string;
}

export function filesUnder(folder: string, name: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(file))
    .map((file) => file.split(sep).join('/'));
}

export function readTexts(locale: Locale): Text[] {
  const folder = join('src/locales', locale);
  return filesUnder(folder, /\.json$/).flatMap((file) => {
    const texts: Record<string, string> = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    const area = file.replace(/\.json$/, '');
    return Object.entries(texts).map(([id, message]) => ({ id, area, message }));
  });
}
