import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type {} from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { invalidInput, Refusal } from '../refusal.ts';

/** Room for the headers and boundaries around the file. */
const ENVELOPE_BYTES = 64 * 1024;

export function fileTooLarge(maxBytes: number): Refusal {
  return new Refusal(413, 'file_too_large', { values: { megabytes: maxBytes / 1024 / 1024 } });
}

async function receive(request: FastifyRequest, maxBytes: number, path: string): Promise<void> {
  const tooLarge = fileTooLarge(maxBytes);
  if (Number(request.headers['content-length']) > maxBytes + ENVELOPE_BYTES) throw tooLarge;
  const limits = { fileSize: maxBytes, files: 1, fields: 10, fieldSize: 1024 };
  const part = request.isMultipart() ? await request.file({ limits }) : undefined;
  if (part?.fieldname !== 'file') throw invalidInput({ file: { code: 'required' } });
  await pipeline(part.file, createWriteStream(path));
  if (part.file.truncated) throw tooLarge;
}

/** Keeps the multipart field `file` on disk while `use` runs, so that slow uploads cost no memory. */
export async function withUpload<Result>(
  request: FastifyRequest,
  maxBytes: number,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'joutia-upload-'));
  const path = join(folder, 'file');
  try {
    await receive(request, maxBytes, path).catch((error) => {
      // Only the disk fails with a system call; the rest is a body that is cut short or garbled.
      if (error instanceof Refusal || error.syscall) throw error;
      throw new Refusal(400, 'malformed_request');
    });
    return await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
