import { z } from 'zod';
import { wordReason } from '#domain/listings/status-reasons.ts';
import type { Locale } from '#domain/locales.ts';
import { type FieldProblems, fieldProblems } from '#domain/validation/field-problems.ts';
import { isDatabaseDown } from './database/store.ts';
import { hasText, wordsIn } from './texts.ts';

interface Details {
  values?: Record<string, string | number>;
  fields?: FieldProblems;
  /** A moderator's reason, which is added to the message. */
  reason?: string;
  retryAfterSeconds?: number;
  /** Worded in place of the code, where one code that programs know has several causes. */
  wording?: string;
}

/** A call that cannot be done. The catalogues word it as `error.<code>`. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 416 | 429 | 500 | 503 | 507,
    readonly code: string,
    readonly details: Details = {},
  ) {
    super(code);
  }
}

export function invalidInput(fields: FieldProblems): Refusal {
  return new Refusal(400, 'invalid_input', { fields });
}

/** Undefined in place of a refusal. Any other failure is thrown. */
export function unlessRefused<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/** What to tell the caller of any error. A status of 500 or more is ours to log. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof z.ZodError) return invalidInput(fieldProblems(error));
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  // The file system's, SQLite's and PostgreSQL's words for it.
  if (['ENOSPC', 'EDQUOT', 'SQLITE_FULL', '53100'].includes(code)) {
    return new Refusal(507, 'disk_full');
  }
  if (isDatabaseDown(error)) return new Refusal(503, 'unavailable', { retryAfterSeconds: 2 });
  return new Refusal(500, 'internal');
}

export const failureSchema = z.object({
  message: z.string(),
  code: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
});

/** A field as forms call it. One that no form shows keeps its name, for the programmer who sent it. */
function labelOf(field: string, locale: Locale): string {
  const known = field.split('.').find((name) => hasText(`fieldName.${name}`));
  return known ? wordsIn(locale)(`fieldName.${known}`) : field;
}

export function wordRefusal(refusal: Refusal, locale: Locale): z.infer<typeof failureSchema> {
  const word = wordsIn(locale);
  const { values, fields, reason, wording = refusal.code } = refusal.details;
  const worded = Object.entries(fields ?? {}).map(
    ([name, problem]) => [name, word(`field.${problem.code}`, problem.values)] as const,
  );
  const problems = worded
    .map(([name, problem]) => word('error.inField', { field: labelOf(name, locale), problem }))
    .join(' ');
  const message = word(`error.${wording}`, { problems, ...values });
  return {
    message: reason
      ? word('error.with_reason', { message, reason: wordReason(reason, word) })
      : message,
    code: refusal.code,
    ...(fields && { fields: Object.fromEntries(worded) }),
  };
}
