import { randomUUID } from 'node:crypto';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { MAX_JSON_BYTES } from '#domain/limits.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../refusal.ts';
import { guardRoutes } from './access.ts';
import type { Api } from './api.ts';
import { sendFailure } from './failures.ts';
import { describeRoutes } from './openapi.ts';
import { securityHeaders } from './security-headers.ts';

/** Long enough for the largest photo on a poor connection. */
const REQUEST_TIMEOUT_MS = 10 * MINUTE_MS;

export async function createApp(context: Context): Promise<FastifyInstance> {
  const headers = securityHeaders(context.settings);
  const addHeaders = (request: FastifyRequest, reply: FastifyReply) =>
    reply.headers(headers).header('x-request-id', request.id);

  const app = Fastify({
    loggerInstance: context.log as FastifyBaseLogger,
    genReqId: () => randomUUID(),
    bodyLimit: MAX_JSON_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: trustedProxies(context.settings.TRUST_PROXY),
    rewriteUrl: ({ url = '/' }) => (url.startsWith('/api/') ? url : decodable(url)),
    // A call whose address cannot be decoded is refused before any hook runs.
    frameworkErrors: (error, request, reply) =>
      sendFailure(error, request, addHeaders(request, reply)),
  });
  await app.register(cookie);
  // Only reads are compressed, so that the size of an answer says nothing of a token in it.
  app.addHook('onRoute', (route) => {
    if (![route.method].flat().includes('GET')) route.compress = false;
  });
  await app.register(compress, {
    encodings: ['br', 'gzip'],
    globalDecompression: false,
    // A page of ads takes half a millisecond to compress, which is less than a stream costs.
    syncThreshold: 65_536,
  });
  app.setErrorHandler(sendFailure);
  // Fastify's own answer would log the whole address, with any token in its query.
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'not_found');
  });
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    const { data: value, error } = schema.safeParse(input);
    return error ? { error: Object.assign(error, { code: 'INVALID_INPUT' }) } : { value };
  });
  app.setSerializerCompiler(serializerCompiler);
  acceptEmptyJson(app);

  app.addHook('onRequest', async (request, reply) => {
    addHeaders(request, reply);
  });

  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const route = routeOptions.url ?? 'other';
    context.signals.emit('answered', { method, route, status: statusCode, elapsedMs: elapsedTime });
  });

  await app.register((api) => addApi(api, context), { prefix: '/api' });
  for (const module of context.modules) await module.siteRoutes?.(app, context);
  return app;
}

async function addApi(api: Api, context: Context) {
  guardRoutes(api, context);
  api.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
  });
  await describeRoutes(api);
  for (const addRoutes of context.modules.flatMap(({ routes = [] }) => routes)) {
    await api.register(async (scope) => addRoutes(scope, context));
  }
}

/** A link that was cut short in the middle of a letter still leads to a page: 'not found'. */
function decodable(url: string): string {
  const [path = ''] = url.split('?');
  try {
    decodeURIComponent(path);
    return url;
  } catch {
    return path.replaceAll('%', '%25') + url.slice(path.length);
  }
}

/** Many clients say 'JSON' on every call, with a body or without. */
function acceptEmptyJson(app: FastifyInstance) {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body === '' ? done(null, undefined) : parse(request, body, done)),
  );
}

/** 'on' is the one proxy that connects to us; a number counts proxies; or a list of addresses. */
function trustedProxies(setting: string) {
  if (['off', 'false', '0'].includes(setting)) return false;
  const hops = ['on', 'true'].includes(setting) ? 1 : Number(setting);
  return Number.isInteger(hops) ? (_address: string, hop: number) => hop < hops : setting;
}
