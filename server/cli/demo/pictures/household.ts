import {
  arch,
  BRASS,
  box,
  type Drawing,
  darker,
  disc,
  GLASS,
  group,
  INK,
  LEAF,
  lighter,
  line,
  oval,
  placed,
  STEEL,
  shape,
  star,
  symmetric,
  times,
  transformed,
  WHITE,
  WOOD,
} from './shapes.ts';

const chair = (colour: string) =>
  group(
    line('M140 486l12-96-14-130M236 486l-8-96', darker(WOOD), 12),
    box(140, 376, 104, 22, colour, 10),
    box(128, 256, 26, 96, colour, 12),
  );
const teaGlass = (colour: string) =>
  group(
    shape('M160 404h60l-8 86h-44z', lighter(colour, 0.2)),
    box(162, 416, 56, 8, BRASS),
    star(190, 454, 13, BRASS),
  );

export const HOUSEHOLD = {
  sofa: (colour) =>
    group(
      box(160, 262, 480, 170, darker(colour, 0.14), 34),
      symmetric(
        line('M190 450l-10 36', WOOD, 14),
        box(190, 278, 206, 112, colour, 24),
        box(170, 410, 232, 46, darker(colour), 8),
        box(186, 376, 212, 48, lighter(colour, 0.16), 18),
        box(124, 332, 70, 124, colour, 28),
        transformed(
          'rotate(-10 250 340)',
          box(208, 298, 84, 80, '#f3e3c3', 14),
          star(250, 338, 24, BRASS),
        ),
      ),
    ),
  bed: (colour) =>
    group(
      box(200, 220, 400, 170, WOOD, 28),
      symmetric(
        box(236, 296, 150, 66, WHITE, 22),
        box(176, 456, 22, 34, darker(WOOD)),
        box(84, 396, 80, 94, WOOD, 6),
        line('M124 394v-40', BRASS, 6),
        shape('M104 308h40l14 48H90z', '#fbeec8'),
      ),
      shape('M206 346h388l42 74v46H164v-46z', colour),
      shape('M206 346h388l16 30H190z', lighter(colour, 0.7)),
      times(9, (n) => star(200 + n * 50, 440, 13, lighter(colour, 0.55))),
    ),
  table: (colour) =>
    group(
      symmetric(chair(colour), line('M290 340l-20 146', WOOD, 16)),
      box(214, 322, 372, 24, lighter(WOOD, 0.15), 8),
      disc(380, 284, 17, '#ee8f2d'),
      disc(414, 282, 18, '#f3a53a'),
      shape('M344 290h112q-10 32-56 32t-56-32', colour),
    ),
  fridge: (colour) =>
    group(
      box(296, 100, 208, 390, colour, 18),
      box(478, 112, 16, 366, darker(colour, 0.08), 8),
      box(296, 232, 208, 6, darker(colour, 0.4)),
      line('M322 160v50M322 264v90', darker(colour, 0.5), 9),
      box(400, 140, 52, 36, INK, 5),
      disc(426, 158, 7, GLASS),
    ),
  washer: (colour) =>
    group(
      box(262, 160, 276, 330, colour, 18),
      box(262, 228, 276, 4, darker(colour)),
      disc(400, 196, 19, darker(colour, 0.35)),
      box(444, 182, 72, 26, INK, 4),
      box(284, 184, 68, 22, darker(colour, 0.12), 4),
      disc(400, 356, 98, darker(colour, 0.3)),
      disc(400, 356, 78, '#33475a'),
      shape('M330 366q36-26 70 0t70 0a70 66 0 0 1-140 0', '#6db4d8'),
    ),
  lantern: (colour) =>
    group(
      disc(400, 330, 170, '#ffe9a855'),
      line('M400 132a22 22 0 1 1 1 0', BRASS, 7),
      shape('M400 126q14 40 60 66 34 22 40 52H300q6-30 40-52 46-26 60-66', BRASS),
      shape('M300 244h200l-16 206H316z', darker(BRASS)),
      arch(368, 262, 64, 170, '#ffeab0'),
      symmetric(arch(322, 276, 34, 156, colour)),
      star(400, 350, 22, colour),
      box(290, 236, 220, 14, darker(BRASS, 0.1), 6),
      shape('M310 450h180l22 40H288z', BRASS),
      times(5, (n) => disc(352 + n * 24, 216, 5, '#fff4c9')),
    ),
  rug: (colour) =>
    group(
      times(25, (n) => line(`M${220 + n * 15} 76v412`, '#f0e4cb', 4)),
      box(212, 96, 376, 372, colour, 4),
      box(230, 114, 340, 336, '#f4ead6'),
      box(242, 126, 316, 312, darker(colour, 0.1)),
      times(9, (n) =>
        transformed(
          `translate(${296 + (n % 3) * 104} ${178 + Math.floor(n / 3) * 104})`,
          line('M0-48L48 0 0 48-48 0z', '#f4ead6', 5),
          star(0, 0, 20, n % 2 ? BRASS : '#f4ead6'),
          disc(0, 0, 7, INK),
        ),
      ),
    ),
  tagine: (colour) =>
    group(
      shape('M196 424h408q-16 66-84 66H280q-68 0-84-66', darker(colour)),
      shape('M222 420q120-90 154-220h48q34 130 154 220z', colour),
      oval(400, 196, 40, 17, darker(colour)),
      box(186, 412, 428, 20, lighter(colour, 0.2), 10),
      times(5, (n) => star(308 + n * 46, 382, 15, WHITE)),
      line('M318 340h164M350 290h100', WHITE, 5),
    ),
  teapot: (colour) =>
    group(
      line('M470 290q110-20 84 70-14 46-64 60', darker(STEEL), 14),
      shape('M310 420q-50-10-56-80-2-40-28-62 50 0 60 50 6 34 34 38z', darker(STEEL, 0.12)),
      shape('M352 272h96q0 40 40 80 44 84-44 118h-88q-88-34-44-118 40-40 40-80', STEEL),
      shape('M346 272q10-44 46-62l8-44 8 44q36 18 46 62z', lighter(STEEL)),
      box(346, 468, 108, 22, darker(STEEL), 8),
      star(400, 390, 40, lighter(STEEL, 0.6)),
      star(400, 390, 18, BRASS),
      symmetric(teaGlass(colour)),
    ),
  plant: (colour) =>
    group(
      times(9, (n) =>
        transformed(
          `translate(400 390) rotate(${n * 17 - 68}) scale(${n % 2 ? 0.8 : 1})`,
          shape('M0 0q-64-170 0-270Q64-170 0 0', n % 2 ? lighter(LEAF, 0.2) : LEAF),
          line('M0 0v-230', darker(LEAF), 3),
        ),
      ),
      shape('M326 376h148l-20 114H346z', colour),
      box(316, 364, 168, 26, darker(colour), 8),
      star(400, 438, 24, WHITE),
    ),
  drill: (colour) =>
    group(
      line('M560 236h100', STEEL, 12),
      box(500, 208, 76, 56, INK, 12),
      shape('M310 270h90l-28 170h-90z', INK),
      box(392, 282, 24, 38, '#c9302c', 8),
      box(230, 184, 286, 104, colour, 40),
      line('M266 216v40M286 216v40M306 216v40', darker(colour, 0.5), 7),
      box(250, 424, 190, 44, colour, 12),
      box(250, 456, 190, 34, INK, 8),
    ),
  jars: (colour) =>
    times(3, (n) =>
      placed(
        [236, 564, 400][n] ?? 0,
        490,
        n < 2 ? 0.75 : 1,
        group(
          box(310, 250, 180, 240, n < 2 ? lighter(colour, 0.15) : colour, 38),
          box(326, 216, 148, 42, darker(WOOD), 10),
          box(310, 322, 180, 104, '#f8efd9'),
          star(400, 374, 34, LEAF),
          disc(400, 374, 13, BRASS),
          line('M332 280v24', '#ffffff77', 9),
        ),
      ),
    ),
} satisfies Record<string, Drawing>;
