import {
  arch,
  box,
  darker,
  disc,
  GLASS,
  group,
  lighter,
  line,
  oval,
  palm,
  shape,
  star,
  times,
  WHITE,
} from './shapes.ts';

/** Draws what stands behind a subject. Each `variant` gives other colours and scenery. */
export type Backdrop = (variant: number) => string;

const SKIES = ['#8fc8e8', '#f3bd92', '#a5d5dc', '#b3bfe8', '#f2d39a'];
const WALLS = ['#ecd5bb', '#c9ddd6', '#ebc9bd', '#cfd8ea', '#eedfae', '#dcd0e2', '#d9dfc0'];

const pick = <T>(choices: T[], variant: number) => choices[variant % choices.length] as T;

const SKYLINES = [
  group(
    shape('M0 400V300l130-110 90 80 130-130 150 150 110-90 190 140v60z', '#9a9fbd'),
    shape('M350 140l52 52-34-8-18 22-20-24-26 4zM130 190l40 36-38-8-38 2z', WHITE),
    shape('M0 420v-70q200-70 400-10t400-20v100z', '#c99672'),
  ),
  group(
    box(0, 310, 800, 110, '#4c9fc4'),
    line('M40 340h90M560 332h120M660 370h90M200 376h60', GLASS, 4),
  ),
  group(
    box(610, 150, 64, 200, '#cf8a68'),
    box(628, 112, 28, 40, '#cf8a68'),
    arch(630, 180, 24, 44, '#a5634a'),
    box(0, 310, 800, 110, '#dc9c78'),
    times(20, (n) => box(n * 42, 292, 24, 20, '#dc9c78')),
    arch(50, 340, 60, 80, '#a5634a'),
  ),
];

function outdoors(variant: number, ground: string): string {
  const sky = pick(SKIES, variant);
  return group(
    `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${sky}"/><stop offset="1" stop-color="#fdf3e0"/></linearGradient>`,
    box(0, 0, 800, 420, 'url(#sky)'),
    disc(120 + ((variant * 170) % 560), 100, 42, '#fff8e1'),
    box(40 + ((variant * 230) % 600), 70, 130, 24, '#ffffff99', 12),
    pick(SKYLINES, variant),
    box(0, 410, 800, 190, ground),
    palm(56, 424, 0.85),
    palm(752, 424, 0.65),
  );
}

const shadow = (width: number) => oval(400, 491, width, 13, '#00000024');

export const road: Backdrop = (variant) =>
  group(
    outdoors(variant, '#e0cba8'),
    box(0, 436, 800, 164, '#747a85'),
    times(5, (n) => box(n * 180 - 10, 548, 100, 9, '#f1ead8')),
    shadow(300),
  );

export const field: Backdrop = (variant) =>
  outdoors(variant, pick(['#a9bd78', '#dcc08e'], variant));

export const water: Backdrop = (variant) =>
  group(
    outdoors(variant, '#e6d2a8'),
    box(0, 440, 800, 160, '#4c9fc4'),
    line('M90 520h130M330 506h220M560 556h150', GLASS, 5),
  );

export const room: Backdrop = (variant) => {
  const wall = pick(WALLS, variant);
  const window = variant % 2 ? 70 : 590;
  return group(
    box(0, 0, 800, 450, wall),
    arch(window - 10, 58, 160, 232, WHITE),
    arch(window, 72, 140, 208, pick(SKIES, variant)),
    palm(window + 70, 280, 0.45),
    box(0, 380, 800, 70, lighter(wall, 0.6)),
    times(17, (n) =>
      star(
        n * 50,
        415,
        21,
        n % 2 ? darker(wall, 0.16) : pick(['#5f9c98', '#6d84bd', '#cf8a68'], variant),
      ),
    ),
    box(0, 450, 800, 150, pick(['#cfa87e', '#e3d8c6', '#c58f6d'], variant)),
    line('M0 500h800M0 560h800', '#00000010', 2),
    shadow(200),
  );
};

export const studio: Backdrop = (variant) => {
  const wall = pick(WALLS, variant);
  const glow = lighter(wall, 0.5);
  return group(
    box(0, 0, 800, 600, wall),
    pick(
      [arch(190, 40, 420, 420, glow), disc(400, 290, 240, glow), star(400, 300, 270, glow)],
      variant,
    ),
    box(0, 450, 800, 150, darker(wall, 0.1)),
    shadow(220),
  );
};
