import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { filesUnder } from './catalogues.ts';

const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? '');

export function productFiles(): string[] {
  return ['domain', 'server', 'src', 'sw', 'workers'].flatMap((folder) =>
    filesUnder(folder, /(?<!\.test)\.tsx?$/).map((file) => `${folder}/${file}`),
  );
}

export function readSources(files: string[]): string {
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}

/** A file and everything under src that loads with it. */
export function withImports(entry: string): string[] {
  const files = new Set([entry]);
  for (const file of files) {
    const imports = /^import (?!type)[^;]*? from '((?:#src|\.)[^']+\.tsx?)';/gm;
    for (const path of matches(readFileSync(file, 'utf8'), imports)) {
      files.add(path.startsWith('#') ? path.slice(1) : posix.join(posix.dirname(file), path));
    }
  }
  return [...files];
}

/** Ids written out where a text is asked for, and the codes of refusals. */
export function idsAskedFor(source: string): string[] {
  const askings = [
    ...matches(source, /\b(?:t|word)\(\s*([^(),]+)/g),
    ...matches(
      source,
      /(?:(?:formatMessage|toast\.\w+)\(\s*\{\s*id: |<FormattedMessage\s+id=)('[^']+'|"[^"]+")/g,
    ),
  ];
  const ids = askings.flatMap((asking) =>
    matches(asking, /(?<!== )['"]([a-z][\w-]*(?:\.[\w-]+)+)['"]/g),
  );
  const codes = matches(source, /new Refusal\(\s*\d+,\s*'(\w+)'/g);
  return [...new Set([...ids, ...codes.map((code) => `error.${code}`)])];
}

/**
 * A text is used when its id is written out, or when it fits a template such as `error.${code}`
 * and what fills the template is itself a word of the source.
 */
export function usageTest(source: string): (id: string) => boolean {
  const literals = new Set(matches(source, /['"`]([\w-]+(?:\.[\w-]+)+)(?=['"`])/g));
  const words = new Set([...matches(source, /([\w-]+)/g), ...matches(source, /(\w+)/g)]);
  const templates = matches(source, /`([\w-]+\.[\w.-]*(?:\$\{[^}`]+\}[\w.-]*)+)`/g).map(
    (template) => {
      const fixed = template.split(/\$\{[^}]+\}/).map((part) => part.replaceAll('.', '\\.'));
      return new RegExp(`^${fixed.join('(.+)')}$`);
    },
  );
  // A code may itself be built from a stem and another code.
  const stems = matches(source, /`(\w+_)\$\{/g);
  const isWord = (word: string) =>
    words.has(word) || stems.some((it) => word.startsWith(it) && words.has(word.slice(it.length)));
  const fits = (id: string, template: RegExp) =>
    template
      .exec(id)
      ?.slice(1)
      .every((filling) => filling.split('.').every(isWord));
  return (id) => literals.has(id) || templates.some((template) => fits(id, template));
}
