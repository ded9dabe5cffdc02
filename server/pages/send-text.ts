import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';

/** Close to the best size at a small part of its cost. */
const BROTLI_QUALITY = 5;

/** Sends text made for this request, compressed off the main thread if the browser can read it. */
export async function sendText(reply: FastifyReply, type: string, text: string) {
  const accepted = String(reply.request.headers['accept-encoding']);
  reply.type(`${type}; charset=utf-8`);
  reply.header('vary', [reply.getHeader('vary'), 'Accept-Encoding'].filter(Boolean).join(', '));
  if (/\bbr\b/.test(accepted)) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY };
    const body = await promisify(brotliCompress)(text, { params });
    return reply.header('content-encoding', 'br').send(body);
  }
  if (/\bgzip\b/.test(accepted)) {
    return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(text));
  }
  return reply.send(text);
}
