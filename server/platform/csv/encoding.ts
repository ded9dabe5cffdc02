import { createReadStream } from 'node:fs';
import { Refusal } from '../refusal.ts';

/** How a workbook (.xlsx, .ods, .xls) starts. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

function utf16Of(start: Buffer): string | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';
  // Without a mark, the high byte of Latin and Arabic characters gives it away.
  const high = (parity: number) =>
    start.filter((byte, at) => at % 2 === parity && (byte === 0 || byte === 6)).length;
  if (high(1) > start.length * 0.4) return 'utf-16le';
  return high(0) > start.length * 0.4 ? 'utf-16be' : undefined;
}

/** Reads the whole file: its only accent may be on the last line. */
export async function detectEncoding(path: string): Promise<string> {
  const utf8 = new TextDecoder();
  const seen = { valid: 0, broken: 0, arabicWords: 0, windowsAccents: 0, macAccents: 0 };
  const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
  let isFirst = true;

  for await (const chunk of createReadStream(path)) {
    if (isFirst) {
      if (WORKBOOKS.includes(chunk.toString('hex', 0, 4))) throw new Refusal(400, 'csv_workbook');
      const utf16 = utf16Of(chunk);
      if (utf16) return utf16;
      if (count(chunk.toString('latin1'), /[^\t\n\r -\xff]/g) > 4 + chunk.length / 100) {
        throw new Refusal(400, 'csv_not_text');
      }
      isFirst = false;
    }
    const text = utf8.decode(chunk, { stream: true });
    const broken = count(text, /\ufffd/g);
    seen.valid += count(text, /[\x80-\ufffc]/g);
    seen.broken += broken;
    if (broken === 0) continue;
    const bytes = chunk.toString('latin1');
    // Arabic words are runs of high bytes; French has its accents in ones and twos.
    seen.arabicWords += count(bytes, /[\xc1-\xed]{3,}/g);
    seen.windowsAccents += count(bytes, /[\xe0\xe8\xe9]/g);
    seen.macAccents += count(bytes, /[\x88\x8e\x8f]/g);
  }

  if (seen.broken <= seen.valid) return 'utf-8';
  // Windows-1256 holds the small French accents at the same places, so it serves a mixed file.
  if (seen.arabicWords > 0) return 'windows-1256';
  return seen.macAccents > seen.windowsAccents ? 'macintosh' : 'windows-1252';
}

/** The text of a file, piece by piece, without its byte order mark. */
export async function* readText(path: string, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of createReadStream(path)) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
