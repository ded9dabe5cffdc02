import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Close to the best size at a small part of its cost. */
const BROTLI_QUALITY = 5;
/** Less than this arrives in a few packets either way. */
const SHORTEST_COMPRESSED_ANSWER = 4000;

/** The body for a text, compressed off the main thread if the browser can read it. */
export async function compressed(reply: FastifyReply, text: string): Promise<string | Buffer> {
  const accepted = String(reply.request.headers['accept-encoding']);
  reply.header('vary', [reply.getHeader('vary'), 'Accept-Encoding'].filter(Boolean).join(', '));
  if (/\bbr\b/.test(accepted)) {
    reply.header('content-encoding', 'br');
    const params = { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY };
    return promisify(brotliCompress)(text, { params });
  }
  if (/\bgzip\b/.test(accepted)) {
    reply.header('content-encoding', 'gzip');
    return promisify(gzip)(text);
  }
  return text;
}

/** An `onSend` hook. Only for reads, so that the size of an answer says nothing of a token in it. */
export async function compressLongReads(
  request: FastifyRequest,
  reply: FastifyReply,
  body: unknown,
) {
  const isLong = typeof body === 'string' && body.length >= SHORTEST_COMPRESSED_ANSWER;
  return isLong && request.method === 'GET' ? compressed(reply, body) : body;
}
