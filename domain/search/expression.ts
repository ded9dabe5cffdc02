/** What an ad's terms must hold. The index and the offline search each evaluate it their own way. */
export type Expression = string | { all: Expression[] } | { any: Expression[] };

/** Every ad has this term, and none has the other. */
export const EVERYTHING = '=all';
export const NOTHING = '=none';

export function distinct(parts: Expression[]): Expression[] {
  return [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
}

export function all(parts: Expression[]): Expression {
  const kept = distinct(parts).filter((part) => part !== EVERYTHING);
  if (kept.includes(NOTHING)) return NOTHING;
  return kept.length > 1 ? { all: kept } : (kept[0] ?? EVERYTHING);
}

export function any(parts: Expression[]): Expression {
  const kept = distinct(parts).filter((part) => part !== NOTHING);
  if (kept.includes(EVERYTHING)) return EVERYTHING;
  return kept.length > 1 ? { any: kept } : (kept[0] ?? NOTHING);
}

export function holds(expression: Expression, terms: ReadonlySet<string>): boolean {
  if (typeof expression === 'string') return terms.has(expression);
  if ('all' in expression) return expression.all.every((part) => holds(part, terms));
  return expression.any.some((part) => holds(part, terms));
}

/** The terms that it asks for. */
export function termsIn(expression: Expression): string[] {
  if (typeof expression === 'string') return [expression];
  return ('all' in expression ? expression.all : expression.any).flatMap(termsIn);
}

export function mapTerms(expression: Expression, change: (term: string) => Expression): Expression {
  const inside = (part: Expression) => mapTerms(part, change);
  if (typeof expression === 'string') return change(expression);
  if ('all' in expression) return all(expression.all.map(inside));
  return any(expression.any.map(inside));
}
