import type { Tallies } from '#domain/search/facets.ts';
import { type Census, eachMatchIn, type Scope } from './matches.ts';
import { countFacetsAt } from './segments/columns.ts';
import type { TermSets } from './segments/term-sets.ts';

/** How many of the counted matches have each facet line, of those that start with `prefix`. */
export function talliesOf(
  sets: TermSets,
  scope: Scope,
  { floor, capped }: Pick<Census, 'floor' | 'capped'>,
  prefix = '',
): Tallies {
  const eachMatch = eachMatchIn(sets, { ...scope, floor });
  const lines = new Map<string, number>();
  const counts = new Uint32Array(
    Math.max(0, ...sets.segments.map(({ columns }) => columns.names.length)),
  );
  for (const [place, { columns, top }] of sets.segments.entries()) {
    if (top < floor) continue;
    eachMatch(place, (_key, slot) => countFacetsAt(columns, slot, counts));
    for (let code = 0; code < columns.names.length; code++) {
      const count = counts[code];
      if (!count) continue;
      counts[code] = 0;
      const line = columns.names[code] ?? '';
      if (line.startsWith(prefix)) lines.set(line, (lines.get(line) ?? 0) + count);
    }
  }
  return { lines, capped };
}
