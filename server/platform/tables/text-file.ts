import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { ENCODINGS, type Encoding } from '#domain/csv/file-choices.ts';
import { Refusal } from '../refusal.ts';

const SAMPLE_BYTES = 32 * 1024;

/** The detector's names for encodings, where they differ from those of `TextDecoder`. */
const LABELS: Record<string, Encoding> = {
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  macroman: 'macintosh',
};

/**
 * The first lines that are not plain ASCII, since a file's only accent may be on its last line.
 * UTF-16, which has zero bytes, cannot be cut into lines byte by byte.
 */
async function sampleOf(path: string): Promise<Buffer> {
  let sample = '';
  for await (const chunk of createReadStream(path)) {
    if (chunk.includes(0) && sample === '') return chunk;
    if (isAscii(chunk)) continue;
    const lines: string[] = chunk.toString('latin1').split(/(?=[\r\n])/);
    sample += lines.filter((line) => /[\x80-\xff]/.test(line)).join('');
    if (sample.length >= SAMPLE_BYTES) break;
  }
  // The French around a few Arabic words would outweigh them.
  return Buffer.from(sample.match(/[\xc0-\xff][\x80-\xff]{3,}/g)?.join(' ') ?? sample, 'latin1');
}

export async function detectEncoding(path: string): Promise<Encoding> {
  const { chardet } = await import('jschardet');
  const includeEncodings = [...ENCODINGS, 'utf-8-sig'];
  // Held below the sample's length, so that a character cut at its end is forgiven.
  const options = { includeEncodings, maxBytes: SAMPLE_BYTES - 1 };
  const name = chardet.detect(await sampleOf(path), options).encoding?.toLowerCase();
  if (!name) throw new Refusal(400, 'csv_not_text');
  return LABELS[name] ?? (name as Encoding);
}

/** The text of a file, piece by piece, without its byte order mark. */
export async function* readText(path: string, encoding: Encoding): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of createReadStream(path)) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
