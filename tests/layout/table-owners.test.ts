import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sources = readdirSync('server', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^(modules|platform|site)\/.*(?<!\.test)\.tsx?$/.test(path))
  .filter((path) => !path.includes('/migrations/'))
  .map((path) => ({
    path,
    module: path.replace('modules/', '').split('/')[0],
    text: readFileSync(`server/${path}`, 'utf8'),
  }));

const captured = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, part]) => part);

const owners = new Map(
  sources.flatMap(({ module, text }) =>
    captured(text, /interface Tables \{\n(.*?)\n {2}\}/gs)
      .flatMap((body) => captured(body, /^ {4}(\w+):/gm))
      .map((table) => [table, module]),
  ),
);

const WRITE =
  /(?:(?:insertInto|updateTable|deleteFrom)\('|`(?:insert into|update|delete from) )(\w+)/g;

test('a table is written only by the module that declares it', () => {
  const writes = sources.flatMap((source) =>
    captured(source.text, WRITE).map((table) => ({ ...source, table })),
  );
  expect(writes).toContainEqual(expect.objectContaining({ module: 'deals', table: 'messages' }));
  const foreign = writes.filter(({ module, table }) => owners.get(table) !== module);
  expect(foreign.map(({ path, table }) => `${path} writes ${table}`)).toEqual([]);
});

test('routes are declared in a routes.ts', () => {
  const declaring = sources.filter(
    ({ path, text }) =>
      path.startsWith('modules/') && /\bapi\.(get|post|put|patch|delete|route)\(/.test(text),
  );
  expect(declaring.length).toBeGreaterThan(0);
  expect(declaring.map(({ path }) => path).filter((path) => !path.endsWith('/routes.ts'))).toEqual(
    [],
  );
});
