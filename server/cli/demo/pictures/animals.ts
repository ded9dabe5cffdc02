import {
  type Drawing,
  darker,
  disc,
  group,
  INK,
  lighter,
  line,
  oval,
  shape,
  symmetric,
  times,
  WHITE,
  WOOD,
} from './shapes.ts';

const sitting = (colour: string) =>
  group(
    line('M480 470q110 0 90-120', darker(colour, 0.14), 28),
    shape('M340 290h120q70 110 50 200H290q-20-90 50-200', colour),
    oval(400, 380, 44, 72, lighter(colour, 0.65)),
    symmetric(oval(362, 478, 32, 16, lighter(colour, 0.65))),
  );

export const ANIMALS = {
  cat: (colour) =>
    group(
      sitting(colour),
      symmetric(shape('M308 220l4-104 74 58z', colour), shape('M324 190l2-48 36 30z', '#eeb1a8')),
      oval(400, 240, 102, 82, colour),
      line('M400 166v28M376 170l4 20M424 170l-4 20', darker(colour), 7),
      symmetric(
        oval(360, 234, 17, 19, '#b9d77a'),
        oval(360, 234, 7, 15, INK),
        line('M348 270l-70-8M348 280l-64 14', WHITE, 2),
        line('M400 274q-8 18-24 8', INK, 3),
      ),
      shape('M388 260h24l-12 15z', '#d9827b'),
    ),
  dog: (colour) =>
    group(
      sitting(colour),
      line('M346 312q54 26 108 0', '#c9302c', 14),
      oval(400, 220, 88, 90, colour),
      symmetric(
        shape('M344 146q-76 0-72 124 40 30 56-40z', darker(colour, 0.3)),
        disc(366, 208, 10, INK),
        disc(369, 204, 3, WHITE),
      ),
      oval(400, 264, 50, 40, lighter(colour, 0.65)),
      oval(400, 292, 14, 20, '#e0797a'),
      oval(400, 246, 19, 13, INK),
      symmetric(line('M400 256q0 30-28 18', INK, 4)),
    ),
  bird: (colour) =>
    group(
      line('M230 420h340M400 420v66M340 486h120', WOOD, 13),
      line('M390 370v44M424 370v44', '#d98b5a', 6),
      shape('M340 320l-130 76 26 14 130-50z', darker(colour, 0.25)),
      oval(400, 296, 96, 84, colour),
      disc(456, 208, 58, colour),
      shape('M420 256q-10 110-136 84 30-96 136-84', darker(colour, 0.14)),
      shape('M508 194l44 18-44 16z', '#e8873a'),
      disc(474, 198, 8, INK),
    ),
  sheep: (colour) =>
    group(
      line('M290 400v84M330 400v84M450 400v84M490 400v84', '#5a4a40', 16),
      oval(385, 340, 150, 80, colour),
      times(12, (n) =>
        disc(385 + 138 * Math.cos(n * 0.524), 340 + 66 * Math.sin(n * 0.524), 38, colour),
      ),
      oval(560, 276, 48, 60, lighter(colour)),
      oval(566, 318, 26, 19, INK),
      oval(578, 266, 13, 17, INK),
      line('M548 228q-56-30-66 20 0 40 34 30', '#b08c5a', 17),
    ),
} satisfies Record<string, Drawing>;
