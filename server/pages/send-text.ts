import type { FastifyReply } from 'fastify';
import { compressed } from '../http/compress.ts';

/** Sends text made for this request. */
export async function sendText(reply: FastifyReply, type: string, text: string) {
  return reply.type(`${type}; charset=utf-8`).send(await compressed(reply, text));
}
