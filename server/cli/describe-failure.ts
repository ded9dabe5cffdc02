import { DEFAULT_LOCALE } from '#domain/locales.ts';
import { refusalOf, wordRefusal } from '../refusal.ts';

/** One line for the operator, who unlike a visitor should see the cause of an unexpected error. */
export function describeFailure(error: unknown): string {
  const refusal = refusalOf(error);
  const { message, code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') return `${message}. Stop what uses it, or set PORT to another.`;
  if (refusal.status === 503) return `The database cannot be reached: ${message || code}.`;
  return refusal.status === 500 ? message : wordRefusal(refusal, DEFAULT_LOCALE).message;
}
