import {
  BRASS,
  box,
  type Drawing,
  darker,
  disc,
  GLASS,
  group,
  INK,
  lighter,
  line,
  ring,
  STEEL,
  shape,
  spokes,
  WHITE,
} from './shapes.ts';

const wheel = (x: number, radius: number) => {
  const y = 490 - radius;
  return group(
    disc(x, y, radius, INK),
    disc(x, y, radius * 0.64, STEEL),
    disc(x, y, radius * 0.54, '#59616d'),
    spokes(x, y, radius * 0.54, 5, '#e4e8ec', radius / 6),
    disc(x, y, radius / 7, INK),
  );
};

/** A car is its outline and windows on a shared chassis. */
const car =
  (outline: string, windows: string, tyre: number): Drawing =>
  (colour) =>
    group(
      shape(outline, colour),
      shape(windows, '#33475a'),
      shape('M430 328l38-52h24l-38 52z', '#ffffff22'),
      line('M378 268v66', colour, 12),
      line('M378 340v84M530 340q6 44-6 84', darker(colour), 2),
      line('M140 356l470 6', lighter(colour), 4),
      box(112, 424, 580, 22, darker(colour, 0.5), 10),
      box(394, 368, 30, 7, darker(colour, 0.35), 4),
      box(262, 366, 30, 7, darker(colour, 0.35), 4),
      shape('M636 356q40 4 52 26h-40z', '#fff4c9'),
      box(110, 350, 24, 26, '#c9302c', 6),
      box(506, 318, 28, 18, darker(colour), 7),
      ...[228, 574].map(
        (x) =>
          shape(`M${x - tyre - 9} 446v-10a1 1 0 0 1 ${2 * tyre + 18} 0v10z`, '#15171c') +
          wheel(x, tyre),
      ),
    );

export const VEHICLES = {
  hatchback: car(
    'M108 430v-74l56-82q12-16 40-18h206q36 0 62 18l84 58q104 10 128 36 14 20 10 62z',
    'M172 330l34-54h204q28 0 48 14l56 40z',
    52,
  ),
  saloon: car(
    'M104 430v-74q4-18 30-20l56-6 72-56q20-14 54-14h94q36 0 62 18l78 54q110 8 136 36 14 20 10 62z',
    'M228 330l54-44q12-10 38-10h90q28 0 48 14l56 40z',
    50,
  ),
  suv: car(
    'M108 430v-92l30-84q6-14 30-14h244q30 0 50 18l82 66 114 14q36 8 38 42v50z',
    'M146 326l22-64h240q24 0 40 14l62 50z',
    60,
  ),
  van: car(
    'M108 430V212q0-22 24-22h320q28 0 44 22l80 108 84 22q34 10 36 42v46z',
    'M396 326V222h54q16 0 26 14l66 90z',
    52,
  ),
  scooter: (colour) =>
    group(
      wheel(250, 58),
      wheel(566, 58),
      line('M566 432l-62-212', STEEL, 14),
      shape(
        'M166 424q0-106 110-106h84q20 0 16 30l-6 58h84q40-30 28-150h44q30 80 6 130l-50 54H330l-10-16z',
        colour,
      ),
      shape('M496 420a72 66 0 0 1 140-12z', darker(colour)),
      box(206, 288, 176, 34, '#5b3a28', 17),
      line('M206 384h96', lighter(colour, 0.6), 7),
      line('M506 222l-52-6M490 216l-14-46', INK, 10),
      disc(474, 164, 13, STEEL),
      disc(518, 228, 27, colour),
      disc(535, 228, 15, '#fff4c9'),
    ),
  bicycle: (colour) =>
    group(
      ...[235, 565].map((x) => spokes(x, 380, 100, 16, '#8a929c', 2) + ring(x, 380, 104, INK, 13)),
      line('M235 380l98-142h190L380 388zM322 208l58 180M565 380l-52-180', colour, 14),
      line('M513 200l-4-22h52q26 14 0 40', INK, 10),
      line('M288 202h66', INK, 17),
      disc(380, 388, 24, INK),
      line('M380 388l24 42h22', STEEL, 8),
    ),
  tractor: (colour) =>
    group(
      box(540, 206, 14, 110, INK, 5),
      box(214, 172, 186, 190, INK, 14),
      box(228, 188, 158, 130, GLASS, 8),
      box(196, 156, 222, 24, colour, 10),
      shape('M200 316h200v-20l220 14q24 2 24 26v84H200z', colour),
      line('M540 340h76M540 360h76M540 380h76', darker(colour, 0.45), 7),
      disc(640, 334, 10, BRASS),
      wheel(262, 104),
      wheel(574, 62),
    ),
  boat: (colour) =>
    group(
      box(300, 286, 150, 110, WHITE, 10),
      box(320, 306, 46, 40, GLASS, 5),
      box(384, 306, 46, 40, GLASS, 5),
      box(286, 274, 178, 16, colour, 6),
      line('M376 274V170l290 176', INK, 4),
      shape('M130 384h380q100-6 170-44-24 110-110 150H180q-40-40-50-106', colour),
      line('M146 408h364q80-4 140-32', WHITE, 10),
      ring(250, 440, 20, '#e8703a', 11),
    ),
  wheels: () => group(wheel(286, 140), wheel(490, 166)),
} satisfies Record<string, Drawing>;
