import {
  arch,
  BRASS,
  box,
  type Drawing,
  darker,
  disc,
  group,
  INK,
  LEAF,
  lighter,
  line,
  oval,
  palm,
  placed,
  ring,
  STEEL,
  shape,
  spokes,
  star,
  symmetric,
  times,
  transformed,
  WHITE,
  WOOD,
} from './shapes.ts';

const hanger = line('M400 128V108a15 15 0 1 0-15-15M330 156l70-28 70 28', WOOD, 7);
const SPINES = ['#c4623a', '#e2b04a', '#2f7f79', '#39508f', '#efe3cb'];
const slipper = (colour: string) =>
  group(
    shape('M190 490q-10-40 30-44h160l230 44z', darker(colour, 0.3)),
    shape('M340 484l20-100q110 20 270 92v8z', colour),
    box(186, 478, 448, 12, darker(WOOD), 6),
    star(430, 440, 19, BRASS),
  );

export const BELONGINGS = {
  kaftan: (colour) =>
    group(
      hanger,
      symmetric(
        shape('M340 146L226 300l56 42 66-96z', darker(colour, 0.12)),
        line('M230 300l52 38', BRASS, 9),
      ),
      shape('M366 136l34 36 34-36 32 12-14 122 70 220H278l70-220-14-122z', colour),
      line('M368 138l32 36 32-36M400 174v310M286 482h228', BRASS, 9),
      box(346, 256, 108, 26, BRASS, 6),
      star(400, 269, 20, '#fff0c2'),
      symmetric(times(3, (n) => star(364 - n * 12, 340 + n * 50, 11, BRASS))),
    ),
  jacket: (colour) =>
    group(
      hanger,
      symmetric(shape('M320 158q-50 10-62 70l-36 206 56 10 44-200z', darker(colour, 0.14))),
      shape('M360 140h80l52 20 8 310H300l8-310z', colour),
      shape('M362 140h76l-38 96z', WHITE),
      symmetric(
        shape('M362 134l38 102-70-52z', darker(colour, 0.28)),
        line('M326 380h44', darker(colour, 0.35), 7),
      ),
      line('M400 236v232', darker(colour, 0.35), 4),
      times(4, (n) => disc(414, 270 + n * 52, 6, BRASS)),
    ),
  trainer: (colour) =>
    group(
      shape('M170 446l10-170q56 50 120 14l36-40q70 100 220 130 76 16 80 66z', colour),
      shape('M540 376q92 16 96 70H510q0-44 30-70', lighter(colour, 0.4)),
      shape('M170 446l6-110q70 20 84 110z', darker(colour)),
      times(4, (n) => line(`M${366 + n * 34} ${294 + n * 21}l-24 28`, WHITE, 9)),
      box(160, 438, 484, 48, WHITE, 22),
      box(170, 478, 464, 12, darker(colour, 0.4), 6),
    ),
  slippers: (colour) => group(placed(430, 410, 0.9, slipper(darker(colour, 0.1))), slipper(colour)),
  bag: (colour) =>
    group(
      line('M320 280q0-130 80-130t80 130', darker(colour, 0.35), 14),
      shape('M256 260h288l34 200q2 30-28 30H250q-30 0-28-30z', colour),
      shape('M256 260h288l14 84q-158 90-316 0z', darker(colour, 0.16)),
      line('M262 336q138 74 276 0', lighter(colour, 0.5), 2),
      star(400, 388, 24, BRASS),
    ),
  watch: (colour) =>
    group(
      box(348, 100, 104, 390, colour, 30),
      box(500, 280, 26, 30, BRASS, 6),
      disc(400, 295, 110, BRASS),
      disc(400, 295, 96, WHITE),
      spokes(400, 295, 84, 12, INK, 4),
      disc(400, 295, 70, WHITE),
      line('M362 268l38 27 54-46', INK, 7),
      disc(400, 295, 8, BRASS),
    ),
  perfume: (colour) =>
    group(
      box(372, 206, 56, 50, BRASS),
      box(350, 146, 100, 70, INK, 12),
      box(280, 250, 240, 240, lighter(colour, 0.6), 36),
      box(298, 290, 204, 182, colour, 24),
      box(346, 336, 108, 88, WHITE, 4),
      star(400, 380, 26, BRASS),
    ),
  pram: (colour) =>
    group(
      line('M300 446l170-100M490 446L320 346M540 280l40-80h50', INK, 11),
      shape('M226 276h324q0 110-110 110H336q-110 0-110-110', colour),
      shape('M226 270q0-140 160-140v140z', darker(colour)),
      line('M386 270L276 166M386 270l-52-132', lighter(colour), 3),
      symmetric(spokes(300, 442, 40, 8, STEEL, 3), ring(300, 442, 42, INK, 12)),
    ),
  dumbbell: (colour) =>
    group(
      line('M170 390h460', STEEL, 28),
      symmetric(
        box(256, 290, 50, 200, colour, 16),
        box(214, 314, 40, 152, darker(colour), 14),
        box(184, 342, 28, 96, INK, 10),
      ),
    ),
  books: (colour) =>
    group(
      times(
        5,
        (n) =>
          box(
            190 + n * 58,
            220 + ((n * 37) % 70),
            54,
            270 - ((n * 37) % 70),
            n === 2 ? colour : (SPINES[n] ?? colour),
            5,
          ) +
          box(190 + n * 58, 440, 54, 9, BRASS) +
          star(217 + n * 58, 340, 14, WHITE),
      ),
      transformed(
        'rotate(-18 560 490)',
        box(556, 236, 56, 254, darker(colour), 5),
        box(556, 280, 56, 10, BRASS),
      ),
    ),
  guitar: (colour) =>
    transformed(
      'rotate(18 400 400)',
      oval(400, 400, 108, 88, colour),
      oval(400, 290, 80, 68, colour),
      box(386, 100, 28, 190, darker(WOOD, 0.45)),
      box(378, 56, 44, 62, darker(colour), 10),
      disc(400, 318, 36, BRASS),
      disc(400, 318, 30, INK),
      box(362, 410, 76, 16, INK, 4),
      times(4, (n) => line(`M${391 + n * 6} 80v336`, '#f1e4cf', 1.4)),
    ),
  oud: (colour) =>
    transformed(
      'rotate(24 400 380)',
      shape('M400 196c60 40 122 130 122 196a122 98 0 0 1-244 0c0-66 62-156 122-196', colour),
      box(385, 96, 30, 150, darker(WOOD, 0.45)),
      box(378, 66, 44, 44, darker(colour), 8),
      star(400, 326, 36, darker(WOOD, 0.4)),
      symmetric(star(348, 384, 17, darker(WOOD, 0.4))),
      box(360, 430, 80, 13, INK, 4),
      times(5, (n) => line(`M${390 + n * 5} 90v344`, '#f1e4cf', 1.2)),
    ),
  blocks: (colour) =>
    group(
      times(
        3,
        (n) =>
          box(226 + n * 118, 378, 112, 112, SPINES[n] ?? colour, 12) +
          star(282 + n * 118, 434, 30, WHITE),
      ),
      box(284, 262, 112, 112, colour, 12),
      disc(340, 318, 28, WHITE),
      box(402, 262, 112, 112, LEAF, 12),
      arch(434, 292, 48, 82, WHITE),
      shape('M300 258l100-104 100 104z', '#e2574c'),
    ),
  painting: (colour) =>
    group(
      symmetric(line('M340 300l-50 186', WOOD, 14)),
      box(200, 110, 400, 300, BRASS, 4),
      box(216, 126, 368, 268, lighter(colour, 0.5)),
      box(216, 230, 368, 164, colour),
      arch(336, 190, 128, 204, WHITE),
      arch(354, 214, 92, 180, darker(colour, 0.4)),
      disc(530, 176, 24, '#fff3d6'),
      palm(282, 394, 0.5),
    ),
  tent: (colour) =>
    group(
      line('M400 200L110 490M400 200l290 290', WHITE, 3),
      shape('M160 490q50-270 240-290 190 20 240 290z', colour),
      shape('M270 490q20-240 130-290 110 50 130 290z', darker(colour, 0.16)),
      arch(336, 300, 128, 190, INK),
    ),
} satisfies Record<string, Drawing>;
