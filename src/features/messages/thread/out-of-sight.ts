import type { ThreadMessage } from '#src/db/queries/thread.ts';

// In pixels. Each errs towards drawing one row too many.
const BARS_HEIGHT = 170;
const ROW_PADDING = 17;
const LINE_HEIGHT = 24;
const BUBBLE_MARGINS = 80;
const WIDEST_TEXT = 490;
const LETTER_WIDTH = 6.5;

/** How many of the oldest messages lie above a window of this size, when the newest is in view. */
export function countOutOfSight(messages: ThreadMessage[], width: number, height: number): number {
  const lettersPerLine = Math.min(width - BUBBLE_MARGINS, WIDEST_TEXT) / LETTER_WIDTH;
  let room = height - BARS_HEIGHT;
  const topmost = messages.findLastIndex(({ content }) => {
    room -= ROW_PADDING + LINE_HEIGHT * Math.ceil(content.length / lettersPerLine);
    return room <= 0;
  });
  return Math.max(0, topmost);
}
