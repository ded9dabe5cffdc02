import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const FOLDERS = ['domain', 'public', 'server', 'src', 'sw', 'workers'];
/** The packs, the lexicons, the demo's ads, and tests. */
const EXEMPT =
  /^domain\/(?:market\/packs\/|search\/lexicon\/|scams\/lexicon)|^server\/cli\/demo\/|\.test\./;
const NAMES = /morocc|maroc|dirham|centime|\brials?\b|\bdhs?\b|(?<!U)\+212|مغرب|درهم|دراهم|سنتيم/i;

test('no code or text outside the packs and the lexicon names a country or its money', () => {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`),
  ).filter((file) => /\.(?:tsx?|json|css|md|html|webmanifest)$/.test(file) && !EXEMPT.test(file));
  const lines = ['index.html', ...files].flatMap((file) =>
    readFileSync(join(ROOT, file), 'utf8')
      .split('\n')
      .filter((line) => NAMES.test(line) || /\bMAD\b/.test(line))
      .map((line) => `${file}: ${line.trim().slice(0, 100)}`),
  );
  expect(files.length).toBeGreaterThan(500);
  expect(lines).toEqual([]);
});
