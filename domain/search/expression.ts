/** What an ad's terms must hold. Each database, and the offline search, evaluates it its own way. */
export type Expression =
  string | { all: Expression[] } | { any: Expression[] } | { keep: Expression; except: Expression };

/** Every ad has this term, and none has the other. */
export const EVERYTHING = '=all';
export const NOTHING = '=none';

function distinct(parts: Expression[]): Expression[] {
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

export function except(keep: Expression, unwanted: Expression): Expression {
  if (unwanted === NOTHING || keep === NOTHING) return keep;
  return JSON.stringify(keep) === JSON.stringify(unwanted) ? NOTHING : { keep, except: unwanted };
}

export function holds(expression: Expression, terms: ReadonlySet<string>): boolean {
  if (typeof expression === 'string') return terms.has(expression);
  if ('all' in expression) return expression.all.every((part) => holds(part, terms));
  if ('any' in expression) return expression.any.some((part) => holds(part, terms));
  return holds(expression.keep, terms) && !holds(expression.except, terms);
}

/** The terms that it asks for. */
export function termsIn(expression: Expression): string[] {
  if (typeof expression === 'string') return [expression];
  if ('keep' in expression) return termsIn(expression.keep);
  return ('all' in expression ? expression.all : expression.any).flatMap(termsIn);
}

export function mapTerms(expression: Expression, change: (term: string) => Expression): Expression {
  const inside = (part: Expression) => mapTerms(part, change);
  if (typeof expression === 'string') return change(expression);
  if ('all' in expression) return all(expression.all.map(inside));
  if ('any' in expression) return any(expression.any.map(inside));
  return except(inside(expression.keep), inside(expression.except));
}
