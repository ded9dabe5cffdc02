import { ANIMALS } from './animals.ts';
import { type Backdrop, field, road, room, studio, water } from './backdrops.ts';
import { BELONGINGS } from './belongings.ts';
import { BUILDINGS } from './buildings.ts';
import { DEVICES } from './devices.ts';
import { EMBLEMS } from './emblems.ts';
import { HOUSEHOLD } from './household.ts';
import { mirrored, placed } from './shapes.ts';
import { VEHICLES } from './vehicles.ts';

const DRAWINGS = {
  ...VEHICLES,
  ...BUILDINGS,
  ...HOUSEHOLD,
  ...DEVICES,
  ...BELONGINGS,
  ...ANIMALS,
  ...EMBLEMS,
};
export type Subject = keyof typeof DRAWINGS;

const COLOURS = {
  white: '#f1efe9',
  silver: '#b4bcc6',
  grey: '#737c88',
  black: '#3a3f4a',
  red: '#bf3b36',
  orange: '#d9783c',
  yellow: '#e7b73f',
  green: '#2f7d5f',
  teal: '#2b8a92',
  blue: '#3558b8',
  navy: '#2c3f6b',
  purple: '#7a4c94',
  pink: '#dd8fa0',
  brown: '#9a5f36',
  sand: '#e0bf92',
  clay: '#d08863',
};
export type Colour = keyof typeof COLOURS;

/** Any other subject stands in a studio. */
const SETTINGS: [Backdrop, Subject[]][] = [
  [road, ['hatchback', 'saloon', 'suv', 'van', 'scooter', 'bicycle', 'block', 'shop']],
  [field, ['villa', 'plot', 'tractor', 'tent', 'sheep', 'dog']],
  [water, ['boat']],
  [room, ['lounge', 'sofa', 'bed', 'table', 'fridge', 'washer', 'plant', 'tv', 'pram', 'cat']],
];

const PICTURE_SIZE = { width: 800, height: 600 };

/** An illustration as SVG. It holds no text, so it needs no font. */
export function drawPicture(subject: Subject, colour: Colour, variant: number): string {
  const backdrop = SETTINGS.find(([, subjects]) => subjects.includes(subject))?.[0] ?? studio;
  const drawing = DRAWINGS[subject](COLOURS[colour]);
  const turned = variant % 2 ? mirrored(drawing) : drawing;
  const scene =
    subject in EMBLEMS
      ? drawing
      : backdrop(variant) + placed(400, 490, 1 + (variant % 3) * 0.03, turned);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${PICTURE_SIZE.width}" height="${PICTURE_SIZE.height}">${scene}</svg>`;
}
