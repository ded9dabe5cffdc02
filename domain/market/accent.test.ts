import { readFileSync } from 'node:fs';
import { colord } from 'colord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentProperties, shadesOf } from './accent.ts';

const tokens = readFileSync('src/ui/styles/tokens.css', 'utf8');
const token = (name, theme) =>
  new RegExp(`--color-${name}: light-dark\\((?<light>#\\w+), (?<dark>#\\w+)\\)`).exec(tokens)
    .groups[theme];

// WCAG's formula, written out so that the test does not lean on the library that it checks.
function luminance(hex) {
  const [r, g, b] = hex
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}
function contrast(...pair) {
  const [dark, light] = pair.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const anyColour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const EXTREMES = ['#000000', '#ffffff', '#ffff00', '#0000ff', '#00ff00', '#808080'];

test.each(['light', 'dark'])('any accent keeps AA contrast in the %s theme', (theme) => {
  const [paper, surface, sunken, ink, muted] = ['paper', 'surface', 'sunken', 'ink', 'muted'].map(
    (name) => token(name, theme),
  );
  const holds = fc.property(anyColour, (chosen) => {
    const { accent, strong, soft, on } = shadesOf(chosen, theme);
    const pairs = [
      ...[paper, surface, sunken, soft, on].flatMap((other) => [
        [accent, other],
        [strong, other],
      ]),
      [ink, soft],
      [muted, soft],
    ];
    expect(pairs.filter((pair) => contrast(...pair) < 4.5)).toEqual([]);
  });
  fc.assert(holds, { seed: 1, numRuns: 2000, examples: EXTREMES.map((colour) => [colour]) });
});

test('a colour that can be read is kept, and one that cannot keeps its hue', () => {
  expect(shadesOf('#1b6b2f', 'light').accent).toBe('#1b6b2f');
  expect(colord(shadesOf('#ffff00', 'light').accent).hue()).toBe(60);
});

test('the tokens read every property that a site sets', () => {
  const read = tokens.match(/--site-[\w-]+/g);
  expect(Object.keys(accentProperties('#1b6b2f')).sort()).toEqual(read.sort());
});
