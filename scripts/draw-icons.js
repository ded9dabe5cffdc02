// Draws public/icons from the shapes of the logo in src/ui. Run it after changing them.
import { readFile, writeFile } from 'node:fs/promises';
import sharp from 'sharp';

const MAJORELLE = '#3f3cc8';
const PAPER = '#faf6ef';
const TERRACOTTA = '#a94124';

const logo = await readFile('src/ui/logo.tsx', 'utf8');
const [star, gate] = logo.match(/(?<=["'])M\d[^"']+z(?=["'])/g);
const lamp = /<circle [^>]*r="[\d.]+"/.exec(logo)[0];

const svg = (content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><title>Joutia</title>${content}</svg>\n`;
const mark = (starColor, gateColor, lampColor) =>
  `<path d="${star}" fill="${starColor}"/><path d="${gate}" fill="${gateColor}"/>${lamp} fill="${lampColor}"/>`;
const scaled = (scale, content) =>
  `<g transform="translate(24 24) scale(${scale}) translate(-24 -24)">${content}</g>`;

const plain = svg(mark(MAJORELLE, PAPER, TERRACOTTA));
// A launcher may crop all but the middle 80%.
const tile = svg(
  `<rect width="48" height="48" fill="${MAJORELLE}"/>${scaled(0.68, mark(PAPER, MAJORELLE, '#f09c7d'))}`,
);
// Android's status bar uses only the outline.
const outline = svg(
  `<path d="${star}${gate}" fill-rule="evenodd" fill="#fff"/>${lamp} fill="#fff"/>`,
);

const PNGS = [
  ['icon-192', plain, 192],
  ['icon-512', plain, 512],
  ['maskable-192', tile, 192],
  ['maskable-512', tile, 512],
  ['apple-touch-icon', tile, 180],
  ['badge-96', outline, 96],
];

await writeFile('public/icons/icon.svg', plain);
for (const [name, drawing, size] of PNGS) {
  await sharp(Buffer.from(drawing), { density: (72 * size) / 48 })
    .resize(size)
    .png({ palette: true })
    .toFile(`public/icons/${name}.png`);
}
