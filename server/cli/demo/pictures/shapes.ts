/** SVG for one subject in a given colour, on an 800 × 600 canvas whose ground is at y = 490. */
export type Drawing = (colour: string) => string;

export const INK = '#262a33';
export const WHITE = '#fbfaf6';
export const STEEL = '#c3c9d1';
export const GLASS = '#bfe0ee';
export const BRASS = '#d9a441';
export const WOOD = '#94603a';
export const LEAF = '#3f8257';

export const box = (
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  radius = 0,
) => `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
export const oval = (x: number, y: number, rx: number, ry: number, fill: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
export const disc = (x: number, y: number, radius: number, fill: string) =>
  oval(x, y, radius, radius, fill);
export const shape = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;
export const line = (path: string, stroke: string, width: number) =>
  `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const ring = (x: number, y: number, radius: number, stroke: string, width: number) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;

export const group = (...parts: string[]) => parts.join('');
export const transformed = (transform: string, ...parts: string[]) =>
  `<g transform="${transform}">${group(...parts)}</g>`;
export const times = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Scales a subject about its foot and stands it at x, y. */
export const placed = (x: number, y: number, scale: number, subject: string) =>
  transformed(`translate(${x} ${y}) scale(${scale}) translate(-400 -490)`, subject);
export const mirrored = (subject: string) => transformed('translate(800 0) scale(-1 1)', subject);
/** A left half and its reflection. */
export const symmetric = (...half: string[]) => group(...half, mirrored(group(...half)));

function mix(colour: string, target: number, share: number): string {
  const channel = (at: number) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16);
    return Math.round(value + (target - value) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}
export const darker = (colour: string, share = 0.2) => mix(colour, 0, share);
export const lighter = (colour: string, share = 0.3) => mix(colour, 255, share);

export const arch = (x: number, y: number, width: number, height: number, fill: string) =>
  shape(
    `M${x} ${y + height}V${y + width * 0.55}q0 ${-width * 0.38} ${width / 2} ${-width * 0.55}q${width / 2} ${width * 0.17} ${width / 2} ${width * 0.55}V${y + height}z`,
    fill,
  );

/** The eight-pointed star of zellige tiles. */
export function star(x: number, y: number, radius: number, fill: string): string {
  const square = box(-radius * 0.71, -radius * 0.71, radius * 1.42, radius * 1.42, fill);
  return transformed(`translate(${x} ${y})`, square, transformed('rotate(45)', square));
}

export const spokes = (
  x: number,
  y: number,
  radius: number,
  count: number,
  stroke: string,
  width: number,
) =>
  times(count, (n) =>
    transformed(
      `rotate(${(n * 360) / count} ${x} ${y})`,
      line(`M${x} ${y}v${-radius}`, stroke, width),
    ),
  );

export const palm = (x: number, y: number, scale: number) =>
  placed(
    x,
    y,
    scale,
    group(
      line('M400 490q16-130 0-270', '#86603f', 15),
      times(7, (n) =>
        transformed(
          `translate(400 220) scale(${n % 2 ? -1 : 1} 1) rotate(${n * 17 - 72})`,
          shape('M0 0q62-52 128 18Q62-8 0 0', n % 3 ? LEAF : darker(LEAF)),
        ),
      ),
    ),
  );
