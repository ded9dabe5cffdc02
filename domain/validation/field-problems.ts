import type { z } from 'zod';

/** Worded by the catalogues as `field.<code>`. */
export interface FieldProblem {
  code: string;
  values?: Record<string, string | number>;
}

export type FieldProblems = Record<string, FieldProblem>;

/** The first problem of each field. A problem with the input as a whole is filed under 'body'. */
export function fieldProblems(error: z.ZodError): FieldProblems {
  const problems = new Map<string, FieldProblem>();
  for (const issue of error.issues) {
    const field = issue.path.filter((step) => typeof step === 'string').join('.') || 'body';
    if (!problems.has(field)) problems.set(field, problemOf(issue));
  }
  return Object.fromEntries(problems);
}

export function problemOf(issue: z.core.$ZodIssue): FieldProblem {
  switch (issue.code) {
    case 'too_small': {
      const min = Number(issue.minimum);
      if (issue.origin === 'number') return { code: 'too_small', values: { min } };
      return min === 1 ? { code: 'required' } : { code: 'too_short', values: { min } };
    }
    case 'too_big': {
      const values = { max: Number(issue.maximum) };
      if (issue.origin === 'array') return { code: 'too_many', values };
      return { code: issue.origin === 'string' ? 'too_long' : 'too_big', values };
    }
    case 'invalid_type':
      if (issue.message.endsWith('undefined')) return { code: 'required' };
      return { code: ['number', 'int'].includes(issue.expected) ? 'not_a_number' : 'invalid' };
    case 'invalid_value':
      return { code: 'not_one_of', values: { choices: issue.values.join(', ') } };
    case 'custom':
      // Our refinements give their code as the message.
      return { code: /^[a-z_]+$/.test(issue.message) ? issue.message : 'invalid' };
    default:
      return { code: 'invalid' };
  }
}
