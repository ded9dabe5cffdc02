import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** The response schema of a route that answers `{data}`. */
export function answers<Data extends z.ZodType>(data: Data) {
  return { '2xx': z.object({ data }) };
}

export function answersPage<Item extends z.ZodType>(item: Item) {
  return { '2xx': z.object({ data: z.array(item), nextCursor: z.string().nullable() }) };
}

export const answersDone = answers(z.object({ done: z.literal(true) }));
export const DONE = { data: { done: true } } as const;
