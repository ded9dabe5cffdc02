import { type AppRoute, ROUTES } from '../routes.ts';

/** Anything else in the place of an id fails validation, and is a page not found. */
const ID = '[\\w-]{1,64}';

const PATTERNS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.path.replace(/:(\w+)/g, `(?<$1>${ID})`)}/?$`),
}));

export function matchRoute(path: string): { route?: AppRoute; params: Record<string, string> } {
  for (const { route, pattern } of PATTERNS) {
    const match = pattern.exec(path);
    if (match) return { route, params: { ...match.groups } };
  }
  return { params: {} };
}
