import { generate, parse, walk } from 'css-tree';
import { childrenOf, css, isTooNew } from './support-data.ts';

const atRules = css['at-rules'];
const PREFIX = /^-\w+-/;

const descendantsOf = (node) =>
  childrenOf(node).flatMap((child) => [child, ...descendantsOf(child[1])]);
const functions = new Map(descendantsOf(css.types).reverse());

/** MDN files some units in groups, which only their descriptions spell out. */
const unitOf = (unit: string) =>
  css.types.length[unit] ??
  childrenOf(css.types.length).find(([, { __compat }]) =>
    __compat.description?.includes(`<code>${unit}</code>`),
  )?.[1];

/** What a stylesheet uses that the oldest supported browsers lack, unless `@supports` guards it. */
export function newStyleFeatures(sheet: string): string[] {
  const found: string[] = [];
  const check = (name: string, feature, prefixes?: string[]) => {
    if (isTooNew(feature, prefixes)) found.push(name);
  };

  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === 'AtrulePrelude' && this.atrule.name === 'supports') return walk.skip;
    if (type === 'Atrule' && name === 'supports' && !generate(node.prelude).startsWith('not')) {
      return walk.skip;
    }
    if (type === 'Atrule') check(`@${name}`, atRules[name]);
    if (type === 'Feature') check(`(${name})`, atRules.media[name.replace(/^m(in|ax)-/, '')]);
    if (type === 'FeatureRange') check('media range', atRules.media.range_syntax);
    if (type === 'NestingSelector' || (type === 'Rule' && this.rule)) {
      check('nesting', css.selectors.nesting);
    }
    if (type.startsWith('Pseudo')) check(`:${name}`, css.selectors[name]);
    if (type === 'Function') check(`${name}()`, functions.get(name));
    if (type === 'Dimension') check(node.unit, unitOf(node.unit));
    if (type === 'Declaration' && this.rule && !PREFIX.test(node.property)) {
      const prefixes = this.block.children
        .toArray()
        .filter(({ property }) => property?.replace(PREFIX, '') === node.property)
        .flatMap(({ property }) => property.match(PREFIX) ?? []);
      check(node.property, css.properties[node.property], prefixes);
    }
    if (type === 'Identifier' && this.declaration) {
      const { property } = this.declaration;
      const values = css.properties[property];
      if (!isTooNew(values)) check(`${property}: ${name}`, values?.[name]);
    }
  });
  return found;
}
