import data from '@mdn/browser-compat-data' with { type: 'json' };
import { OLDEST_BROWSERS } from '#domain/oldest-browsers.ts';

export const { api, css, javascript } = data;

const RELEASES = { safari_ios: OLDEST_BROWSERS.ios, chrome_android: OLDEST_BROWSERS.chrome };

/** The entries under a node of MDN's data. */
export const childrenOf = (node = {}) => Object.entries(node).filter(([key]) => key !== '__compat');

function has(spans, release: number, prefixes: string[]): boolean {
  // A version may read '≤37', 'preview' or false. The last two give NaN, and so never come.
  const hasCome = (version) => Number(String(version).replace('≤', '')) <= release;
  return [spans ?? []]
    .flat()
    .filter(({ flags, alternative_name }) => !flags && !alternative_name)
    .filter(({ prefix }) => !prefix || prefixes.includes(prefix))
    .some((span) => hasCome(span.version_added) && !hasCome(span.version_removed));
}

/** Whether one of the oldest supported browsers lacks a feature, even under these prefixes. */
export function isTooNew(feature, prefixes: string[] = []): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(RELEASES).some(([name, release]) => !has(support[name], release, prefixes));
}
