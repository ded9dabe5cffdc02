import {
  box,
  type Drawing,
  darker,
  disc,
  group,
  INK,
  lighter,
  line,
  STEEL,
  shape,
  symmetric,
  times,
  WHITE,
} from './shapes.ts';

/** A lit screen that shows dunes at sunset. */
const screen = (x: number, y: number, width: number, height: number, colour: string) =>
  `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">${group(
    box(0, 0, 100, 100, '#f6c78b'),
    disc(60, 42, 11, '#fff3d6'),
    shape('M0 58q25-20 50-4t50-4v50H0z', '#e07f52'),
    shape('M0 60q30 16 56 4t44 0v36H0z', darker(colour, 0.15)),
    shape('M0 82q40-20 100 0v18H0z', darker(colour, 0.5)),
  )}</svg>`;

export const DEVICES = {
  phone: (colour) =>
    group(
      box(226, 110, 184, 366, colour, 32),
      box(242, 126, 84, 88, darker(colour, 0.16), 22),
      ...[
        [266, 150],
        [266, 190],
        [302, 170],
      ].map(([x = 0, y = 0]) => disc(x, y, 16, INK) + disc(x, y, 6, '#54698a')),
      box(376, 120, 190, 370, darker(colour), 32),
      box(380, 124, 182, 362, INK, 29),
      screen(389, 140, 164, 330, colour),
      box(444, 146, 54, 14, INK, 7),
    ),
  laptop: (colour) =>
    group(
      box(180, 170, 440, 296, INK, 18),
      screen(194, 186, 412, 262, colour),
      shape('M122 462h556q0 28-40 28H162q-40 0-40-28', lighter(colour, 0.45)),
      box(350, 462, 100, 9, darker(colour), 4),
    ),
  tablet: (colour) =>
    group(
      box(180, 190, 410, 300, INK, 26),
      screen(198, 208, 374, 264, colour),
      line('M630 226l-10 256', WHITE, 14),
    ),
  tv: (colour) =>
    group(
      symmetric(line('M250 440l-26 46', INK, 10)),
      box(120, 130, 560, 320, INK, 8),
      screen(128, 138, 544, 300, colour),
    ),
  headphones: (colour) =>
    group(
      line('M270 370v-80a130 140 0 0 1 260 0v80', darker(colour), 26),
      line('M304 196a130 140 0 0 1 192 0', colour, 40),
      symmetric(
        box(280, 322, 60, 168, INK, 28),
        box(230, 334, 72, 144, colour, 34),
        line('M252 380v50', lighter(colour), 6),
      ),
    ),
  speaker: (colour) =>
    symmetric(
      box(200, 170, 180, 320, colour, 16),
      disc(290, 244, 36, INK),
      disc(290, 244, 14, STEEL),
      disc(290, 386, 68, INK),
      disc(290, 386, 48, '#454b57'),
      disc(290, 386, 20, STEEL),
    ),
  camera: (colour) =>
    group(
      box(240, 226, 50, 30, STEEL, 6),
      shape('M330 250l26-52h108l26 52z', INK),
      box(200, 244, 400, 246, INK, 30),
      box(200, 310, 400, 130, colour),
      disc(410, 370, 108, STEEL),
      disc(410, 370, 94, INK),
      disc(410, 370, 62, '#2f4b73'),
      disc(410, 370, 30, '#15171c'),
      disc(386, 346, 13, '#ffffff99'),
      box(530, 266, 44, 26, WHITE, 5),
    ),
  gamepad: (colour) =>
    group(
      shape(
        'M290 240h220q70 0 92 80l28 110q6 60-46 60-30 0-84-76H300q-54 76-84 76-52 0-46-60l28-110q22-80 92-80',
        colour,
      ),
      box(340, 250, 120, 58, darker(colour, 0.3), 12),
      line('M240 320h60M270 290v60', INK, 19),
      symmetric(disc(340, 372, 28, INK), disc(340, 372, 17, '#59616d')),
      times(4, (n) =>
        disc(
          530 + 28 * Math.cos((n * Math.PI) / 2),
          320 + 28 * Math.sin((n * Math.PI) / 2),
          12,
          ['#e2574c', '#4aa3df', '#f0c040', '#57b877'][n] ?? INK,
        ),
      ),
    ),
  printer: (colour) =>
    group(
      box(290, 190, 220, 120, WHITE, 4),
      box(200, 290, 400, 200, colour, 24),
      box(200, 336, 400, 5, darker(colour)),
      box(264, 396, 272, 30, INK, 8),
      shape('M290 410h220l22 76H268z', WHITE),
      line('M310 436h180M304 458h130', STEEL, 6),
      disc(562, 314, 8, '#57b877'),
    ),
} satisfies Record<string, Drawing>;
