import { HOUSEHOLD } from './household.ts';
import {
  arch,
  BRASS,
  box,
  type Drawing,
  darker,
  disc,
  GLASS,
  group,
  LEAF,
  lighter,
  line,
  palm,
  placed,
  shape,
  symmetric,
  times,
  WHITE,
  WOOD,
} from './shapes.ts';

const balcony = (x: number, y: number, wall: string) =>
  group(
    arch(x, y, 52, 62, '#4a7590'),
    line(`M${x + 26} ${y + 4}v56`, WHITE, 2),
    box(x - 10, y + 42, 72, 22, lighter(wall, 0.6), 2),
    box(x - 12, y + 62, 76, 5, darker(wall)),
  );

export const BUILDINGS = {
  block: (colour) =>
    group(
      symmetric(
        box(130, 200, 130, 290, darker(colour, 0.12)),
        times(3, (n) => balcony(166, 222 + n * 86, colour)),
      ),
      box(250, 96, 300, 394, colour),
      box(240, 84, 320, 16, lighter(colour, 0.6)),
      times(9, (n) => balcony(282 + (n % 3) * 92, 120 + Math.floor(n / 3) * 90, colour)),
      arch(358, 392, 84, 98, lighter(colour, 0.6)),
      arch(370, 404, 60, 86, WOOD),
      symmetric(disc(300, 474, 26, LEAF)),
    ),
  villa: (colour) =>
    group(
      box(140, 320, 520, 170, colour),
      box(280, 200, 240, 130, darker(colour, 0.08)),
      shape('M262 204l34-40h208l34 40z', '#35785c'),
      box(128, 308, 544, 16, lighter(colour, 0.6)),
      times(3, (n) => arch(308 + n * 68, 226, 48, 70, '#4a7590')),
      symmetric(
        arch(176, 356, 56, 100, '#4a7590'),
        arch(256, 356, 56, 100, '#4a7590'),
        disc(140, 470, 30, '#c8477d'),
        disc(172, 480, 20, LEAF),
      ),
      arch(346, 340, 108, 150, lighter(colour, 0.6)),
      arch(362, 358, 76, 132, '#2c4fb0'),
      shape('M210 510h380l60 66H150z', WHITE),
      shape('M220 518h360l44 50H176z', '#4fb6d6'),
      line('M280 538h80M430 550h100', GLASS, 4),
    ),
  shop: (colour) =>
    group(
      box(170, 170, 460, 320, '#f1e4cf'),
      box(156, 156, 488, 20, darker(colour)),
      box(290, 192, 220, 40, colour, 8),
      box(200, 300, 260, 160, GLASS, 4),
      box(488, 300, 110, 190, WOOD),
      box(502, 316, 82, 110, GLASS),
      line('M250 420l60-70M300 430l40-46', WHITE, 6),
      times(10, (n) =>
        shape(`M${160 + n * 48} 250h48v50a24 24 0 0 1-48 0z`, n % 2 ? WHITE : colour),
      ),
    ),
  plot: () =>
    group(
      shape('M220 410h360l170 150H50z', '#c79a62'),
      times(7, (n) => line(`M${250 + n * 50} 418L${130 + n * 90} 552`, '#ae7f4a', 5)),
      times(
        5,
        (n) =>
          line(`M${220 + n * 90} 410v-36`, WOOD, 9) +
          disc(220 + n * 90, 352, 32, n % 2 ? '#6f8f52' : '#5d7f48'),
      ),
      palm(700, 470, 0.9),
    ),
  lounge: (colour) =>
    group(
      line('M400 0v70', BRASS, 4),
      placed(400, 190, 0.32, HOUSEHOLD.lantern(colour)),
      shape('M170 500h460l70 80H100z', '#f4ead6'),
      times(6, (n) => line(`M${200 + n * 80} 514l34 26-34 26-34-26z`, darker(colour), 3)),
      placed(390, 490, 0.9, HOUSEHOLD.sofa(colour)),
      placed(712, 494, 0.55, HOUSEHOLD.plant('#c4623a')),
    ),
} satisfies Record<string, Drawing>;
