import { DEFAULT_LOCALE } from '#domain/locales.ts';
import { isDatabaseDown } from '#server/platform/database/store.ts';
import { refusalOf, wordRefusal } from '#server/platform/refusal.ts';
import { StorageError } from '#server/platform/storage/file-store.ts';

const ADVICE: [code: RegExp, advice: string][] = [
  [/^EADDRINUSE$/, 'Stop what uses it, or set PORT to another.'],
  [/^(EADDRNOTAVAIL|ENOTFOUND|EAI_AGAIN)$/, 'Check the host name in HOST and DATABASE_URL.'],
  [
    /^(EACCES|EROFS|ENOTDIR|EEXIST)$/,
    'Check that path and who owns it, or set DATA_DIR to another.',
  ],
  // PostgreSQL's codes for a refused login, a missing database and a missing right.
  [/^(28|3D000$|42501$)/, 'Check the user, password and database name in DATABASE_URL.'],
  [
    /^(SELF_SIGNED_CERT|DEPTH_ZERO_SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER))/,
    'If the database has a private certificate authority, add sslrootcert=FILE to DATABASE_URL.',
  ],
  [/^SQLITE_(NOTADB|CORRUPT)/, 'Restore a backup into a new DATA_DIR.'],
];

/** One line for the operator, who unlike a visitor should see the cause of an unexpected error. */
export function describeFailure(error: unknown): string {
  const { message, code = '' } = error as NodeJS.ErrnoException;
  const advice = ADVICE.find(([pattern]) => pattern.test(code))?.[1];
  if (advice) return `${message}. ${advice}`;
  if (isDatabaseDown(error)) {
    return `The database cannot be reached: ${message || code}. Check that it runs, and DATABASE_URL.`;
  }
  const refusal = refusalOf(error);
  const isForOperator = refusal.status === 500 || error instanceof StorageError;
  return isForOperator ? message : wordRefusal(refusal, DEFAULT_LOCALE).message;
}
