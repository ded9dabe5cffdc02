import type { Readable } from 'node:stream';
import { MAX_ODS_CELLS } from '#domain/limits.ts';
import { Refusal } from '../refusal.ts';

const ROW_OR_CELL = /<table:table-(row|cell)\b([^<>]*)>/g;
const LONGEST_TAG = 10_000;

/** An .ods file states how often a row or a cell repeats, so a few bytes can stand for millions. */
export async function checkRepeatedCells(content: Readable): Promise<void> {
  let unfinished = '';
  let rowRepeats = 1;
  let cells = 0;
  for await (const chunk of content.setEncoding('latin1')) {
    const text: string = unfinished + chunk;
    for (const [, element, attributes = ''] of text.matchAll(ROW_OR_CELL)) {
      const repeats = Number(/-repeated=["'](\d+)/.exec(attributes)?.[1] ?? 1);
      if (element === 'row') rowRepeats = repeats;
      else if (!attributes.endsWith('/')) cells += rowRepeats * repeats;
    }
    if (cells > MAX_ODS_CELLS) throw new Refusal(413, 'workbook_too_large');
    unfinished = text.slice(text.lastIndexOf('>') + 1).slice(-LONGEST_TAG);
  }
}
