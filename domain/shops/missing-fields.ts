import type { FieldProblems } from '../validation/field-problems.ts';
import type { Shop } from './shop.ts';

type Judged = Pick<Shop, 'published' | 'handle' | 'name' | 'hours' | 'awayWhen' | 'awayText'>;

/** What a shop's own choices require of it, and it lacks. */
export function missingFields({ published, handle, name, hours, awayWhen, awayText }: Judged) {
  const required = { code: 'required' };
  const problems: FieldProblems = {};
  if (published && !name) problems.name = required;
  if (published && !handle) problems.handle = required;
  if (awayWhen !== 'never' && !awayText) problems.awayText = required;
  if (awayWhen === 'closed' && hours.length === 0) problems.hours = { code: 'hours_needed' };
  return problems;
}
