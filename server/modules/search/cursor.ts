import { z } from 'zod';
import { Refusal } from '#server/platform/refusal.ts';

/** Where a page ended. Ads published since the first page lie above `top`, and shift nothing. */
export interface Cursor {
  top: number;
  /** With `windowTop`, the keys of the matches that are being ranked together. */
  floor: number;
  windowTop: number;
  /** The last ad's rank, place in the order of cities, or price. */
  step: number;
  key: number;
}

const key = z.number().int().nonnegative();
const cursorSchema = z.tuple([key, key, key, z.number(), key]);

export function writeCursor({ top, floor, windowTop, step, key }: Cursor): string {
  return [top, floor, windowTop, step, key].join('_');
}

export function readCursor(text: string): Cursor {
  const parsed = cursorSchema.safeParse(text.split('_').map(Number));
  if (!parsed.success) throw new Refusal(400, 'bad_cursor');
  const [top, floor, windowTop, step, key] = parsed.data;
  return { top, floor, windowTop, step, key };
}
