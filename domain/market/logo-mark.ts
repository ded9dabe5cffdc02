// The built-in logo, in a box of 48 by 48: a market's gate and its lamp inside the star of zellige.
export const STAR_PATH =
  'M24 0l7.03 7.03h9.94v9.94L48 24l-7.03 7.03v9.94h-9.94L24 48l-7.03-7.03H7.03v-9.94L0 24l7.03-7.03V7.03h9.94z';
export const GATE_PATH =
  'M24 12.5c-5 3-8 6-8 10 0 2 .8 3.6 2.2 4.8V35h11.6v-7.7C31.2 26.1 32 24.5 32 22.5c0-4-3-7-8-10z';
export const LAMP = { cx: 24, cy: 23, r: 2.6 };
