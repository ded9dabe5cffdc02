import { parseSync, transformWithOxc, Visitor } from 'vite';
import { BUILD_TARGET } from '#domain/oldest-browsers.ts';
import { api, childrenOf, isTooNew, javascript } from './support-data.ts';

const interfaces = [...childrenOf(javascript.builtins), ...childrenOf(api)];
const globals = new Map([...childrenOf(api.Window), ...interfaces]);
const INSTANCES = { window: 'Window', navigator: 'Navigator', document: 'Document' };

/** How each feature of a pattern is written. MDN's data says which browsers have it. */
const PATTERN_SYNTAX = {
  lookbehind_assertion: /\(\?<[=!]/,
  modifier: /\(\?(?:[ims]+|[ims]*-[ims]+):/,
};

/**
 * A build has no types, so a member is judged by its name: it is too new when every interface that
 * has it got it late. Interfaces that are too new themselves are reported where they are reached.
 */
const members = new Map<string, boolean>();
for (const [, owner] of interfaces.filter(([, owner]) => !isTooNew(owner))) {
  for (const [key, member] of childrenOf(owner)) {
    members.set(key, isTooNew(member) && members.get(key) !== false);
  }
}

function memberOf(ownerName: string, name: string) {
  const owner = globals.get(INSTANCES[ownerName] ?? ownerName);
  return owner?.[`${name}_static`] ?? owner?.[name];
}

export async function hasNewSyntax(code: string): Promise<boolean> {
  const [asWritten, lowered] = await Promise.all(
    ['esnext', BUILD_TARGET].map((target) => transformWithOxc(code, 'built.js', { target })),
  );
  return asWritten.code !== lowered.code;
}

/** What some scripts use that the oldest supported browsers lack. */
export function newScriptFeatures(scripts: Record<string, string>) {
  const found: { feature: string; file: string }[] = [];
  const ownNames = new Set<string>();

  for (const [file, code] of Object.entries(scripts)) {
    const features = new Set<string>();
    const report = (feature: string) => features.add(feature);
    const notVariables = new Set();
    const checkPattern = (text: string) => {
      for (const [name, syntax] of Object.entries(PATTERN_SYNTAX)) {
        if (syntax.test(text) && isTooNew(javascript.regular_expressions[name])) report(name);
      }
    };
    const declare = ({ key, computed }) => {
      if (computed) return;
      notVariables.add(key);
      ownNames.add(key.name);
    };
    const checkFlags = ({ callee, arguments: [, flags] }) => {
      const letters = flags?.value ?? flags?.quasis?.[0].value.raw;
      if (callee.name === 'RegExp' && letters?.includes('v')) {
        if (isTooNew(javascript.builtins.RegExp.unicodeSets)) report('RegExp flag v');
      }
    };

    new Visitor({
      Property: declare,
      PropertyDefinition: declare,
      MethodDefinition: declare,
      TSPropertySignature: declare,
      CallExpression: checkFlags,
      NewExpression: checkFlags,
      TemplateElement: ({ value }) => checkPattern(value.raw),
      Literal: ({ raw }) => checkPattern(raw ?? ''),
      MemberExpression({ object, property, computed }) {
        if (computed || property.type !== 'Identifier') return;
        notVariables.add(property);
        if (object.name === 'styles') return;
        const { name } = property;
        const isGlobal = ['window', 'self', 'globalThis'].includes(object.name);
        const known = isGlobal ? globals.get(name) : memberOf(object.name, name);
        if (known) isTooNew(known) && report(isGlobal ? name : `${object.name}.${name}`);
        else if (members.get(name)) report(`.${name}`);
      },
      Identifier(node) {
        if (!notVariables.has(node) && isTooNew(globals.get(node.name))) report(node.name);
      },
    }).visit(parseSync(file, code).program);
    for (const feature of features) found.push({ feature, file });
  }
  return found.filter(
    ({ feature }) => !(feature.startsWith('.') && ownNames.has(feature.slice(1))),
  );
}
