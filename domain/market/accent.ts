import { type Colord, colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import { DEFAULT_ACCENT } from './site.ts';

extend([a11y]);

/** WCAG's level AA for ordinary text. */
const AA_CONTRAST = 4.5;

/** `sunken` is the page background of src/ui/styles/tokens.css that is nearest to a text's colour. */
const THEMES = {
  light: { sunken: '#f2ebde', softLightness: 94, step: -1, onAccent: '#ffffff' },
  dark: { sunken: '#2d2823', softLightness: 15, step: 1, onAccent: '#171412' },
};
const SOFT_MAX_SATURATION = 45;
const STRONG_STEPS = 8;

export interface Shades {
  accent: string;
  /** Under the pointer. */
  strong: string;
  /** A tinted background, on which the accent and ordinary text are both read. */
  soft: string;
  /** Text on the accent. */
  on: string;
}

/** Rounds to what CSS will be given, so that contrast is measured on the colour that is shown. */
const shown = (colour: Parameters<typeof colord>[0]) => colord(colord(colour).toHex());

/** Keeps the hue, and darkens or lightens the colour just until it can be read in that theme. */
export function shadesOf(chosen: string, theme: keyof typeof THEMES): Shades {
  const { sunken, softLightness, step, onAccent } = THEMES[theme];
  const { h, s, l } = colord(chosen).toHsl();
  const soft = shown({ h, s: Math.min(s, SOFT_MAX_SATURATION), l: softLightness });
  const isReadable = (colour: Colord) =>
    colour.contrast(sunken) >= AA_CONTRAST && colour.contrast(soft) >= AA_CONTRAST;

  let accent = colord(chosen);
  let lightness = l;
  while (!isReadable(accent)) {
    lightness += step;
    accent = shown({ h, s, l: lightness });
  }
  const strong = shown({ h, s, l: lightness + step * STRONG_STEPS });
  return { accent: accent.toHex(), strong: strong.toHex(), soft: soft.toHex(), on: onAccent };
}

/** The custom properties from which tokens.css takes a site's accent. */
export function accentProperties(chosen: string): Record<string, string> {
  if (chosen === DEFAULT_ACCENT) return {};
  return Object.fromEntries(
    (['light', 'dark'] as const).flatMap((theme) =>
      Object.entries(shadesOf(chosen, theme)).map(([name, hex]) => [
        `--site-${name}-${theme}`,
        hex,
      ]),
    ),
  );
}
