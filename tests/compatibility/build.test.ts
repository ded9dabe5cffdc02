import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GUARDED, IN_LIBRARIES, NAMESAKES, STYLE_REFINEMENTS } from './allowed.ts';
import { hasNewSyntax, newScriptFeatures } from './script-features.ts';
import { newStyleFeatures } from './style-features.ts';

function filesIn(folders: string[], name: RegExp): Record<string, string> {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
  );
  const chosen = paths.filter((path) => name.test(path) && !path.includes('.test.'));
  expect(chosen).not.toEqual([]);
  return Object.fromEntries(chosen.map((path) => [path, readFileSync(path, 'utf8')]));
}

describe('the oldest supported browsers have all that is used by', () => {
  test('the built pages, worker and service worker, with their libraries', async () => {
    const scripts = filesIn(['dist/client'], /\.js$/);
    const found = newScriptFeatures(scripts);
    const allowed = [...GUARDED, ...NAMESAKES, ...IN_LIBRARIES];
    expect(found.filter(({ feature }) => !allowed.includes(feature))).toEqual([]);
    for (const [file, code] of Object.entries(scripts)) {
      expect(await hasNewSyntax(code), file).toBe(false);
    }
  });

  // In the build, what a library may use or happens to name would hide our own use of it.
  test('the methods and properties in our own source', () => {
    const found = newScriptFeatures(filesIn(['domain', 'src', 'sw', 'workers'], /\.tsx?$/));
    const members = found.filter(({ feature }) => feature.includes('.'));
    const allowed = [...GUARDED, ...NAMESAKES];
    expect(members.filter(({ feature }) => !allowed.includes(feature))).toEqual([]);
  });

  test('the built stylesheet', () => {
    const found = Object.values(filesIn(['dist/client'], /\.css$/)).flatMap(newStyleFeatures);
    const isRefinement = (feature) =>
      STYLE_REFINEMENTS.some((name) => feature === name || feature.startsWith(`${name}: `));
    expect(found.filter((feature) => !isRefinement(feature))).toEqual([]);
  });
});

describe('the check finds', () => {
  test.each([
    ['text.split(/(?<=a)b/)', 'lookbehind_assertion'],
    ["new RegExp('(?<!a)' + b)", 'lookbehind_assertion'],
    ["RegExp('[a--b]', 'v')", 'RegExp flag v'],
    ['list.toSorted()', '.toSorted'],
    ['list.with(0, 1)', '.with'],
    ['Object.groupBy(list, key)', 'Object.groupBy'],
    ['AbortSignal.timeout(5)', 'AbortSignal.timeout'],
    ['panel.showPopover()', '.showPopover'],
    ['new CompressionStream(format)', 'CompressionStream'],
    ['window.requestIdleCallback(work)', 'requestIdleCallback'],
    ['navigator.wakeLock.request()', 'navigator.wakeLock'],
  ])('%s', (code, feature) => {
    expect(newScriptFeatures({ 'a.js': code })).toEqual([{ feature, file: 'a.js' }]);
  });

  test('syntax that the build should have lowered', async () => {
    expect(await hasNewSyntax('class A { static { start() } }')).toBe(true);
    expect(await hasNewSyntax('a ??= b?.c')).toBe(false);
  });

  test.each([
    ['a:has(b) { color: red }', ':has'],
    ['a { height: 100dvh }', 'dvh'],
    ['a { --edge: color-mix(in srgb, red, blue) }', 'color-mix()'],
    ['a { & b { color: red } }', 'nesting'],
    ['a { translate: 1px }', 'translate'],
    ['a { overflow: clip }', 'overflow: clip'],
    ['a { mask-image: none }', 'mask-image'],
    ['@media (width < 1px) { a { color: red } }', 'media range'],
    ['@container (min-width: 1px) { a { color: red } }', '@container'],
  ])('%s, unless @supports guards it', (rule, feature) => {
    expect(newStyleFeatures(rule)).toContain(feature);
    expect(newStyleFeatures(`@supports (a: b) { ${rule} }`)).toEqual([]);
  });
});
