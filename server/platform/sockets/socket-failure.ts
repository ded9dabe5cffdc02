import type { Locale } from '#domain/locales.ts';
import type { SocketFailure } from '#domain/sync/socket-events.ts';
import type { Context } from '../context.ts';
import { refusalOf, wordRefusal } from '../refusal.ts';

export function socketFailure(context: Context, error: unknown, locale: Locale): SocketFailure {
  const refusal = refusalOf(error);
  if (refusal.status >= 500) context.log.error({ err: error }, 'A socket event failed');
  const { retryAfterSeconds } = refusal.details;
  return { ...wordRefusal(refusal, locale), status: refusal.status, retryAfterSeconds };
}
