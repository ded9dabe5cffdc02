import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LOCALE, LOCALES } from '#domain/locales.ts';
import { NOTIFICATION_TYPES } from '#domain/notifications/notification-types.ts';
import { areasOf, pageFile } from '#src/app/navigation/load-route.ts';
import { ROUTES } from '#src/app/routes.ts';
import { isReceipt } from '#src/db/outbox.ts';
import { readTexts } from './catalogues.ts';
import { idsAskedFor, productFiles, readSources, usageTest, withImports } from './text-uses.ts';

const english = readTexts(DEFAULT_LOCALE);
const source = readSources(productFiles());

function flatten(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    const options = 'options' in element ? Object.values(element.options) : [];
    const inner = 'children' in element ? element.children : options.flatMap(({ value }) => value);
    return [element, ...flatten(inner)];
  });
}

function placeholdersOf(message: string): string {
  const names = flatten(parse(message)).flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound ? [] : element.value,
  );
  return [...new Set(names)].sort().join();
}

describe.each(LOCALES)('%s', (locale) => {
  const texts = readTexts(locale);

  test('has every text, in the same area and with the same placeholders as English', () => {
    const outline = (all: typeof texts) =>
      all.map(({ area, id, message }) => `${area} ${id} {${placeholdersOf(message)}}`).sort();
    expect(outline(texts)).toEqual(outline(english));
  });

  test('has no empty text, and no apostrophe that swallows a placeholder', () => {
    const broken = texts.filter(({ message }) => !message.trim() || /'[{<]/.test(message));
    expect(broken).toEqual([]);
  });
});

test('an Arabic plural has the dual and the form for three to ten', () => {
  const lacking = readTexts('ar-MA').filter(({ message }) =>
    flatten(parse(message)).some(
      (part) =>
        part.type === TYPE.plural &&
        !(part.options.few && (part.options.two ?? part.options['=2'])),
    ),
  );
  expect(lacking).toEqual([]);
});

test('French punctuation is tied to its word by a no-break space, so it never wraps alone', () => {
  const loose = readTexts('fr-FR').filter(({ message }) => / (?!::)[?!:;»]|« /.test(message));
  expect(loose).toEqual([]);
});

test('no format of a date or a number is spoilt by a no-break space', () => {
  const spoilt = LOCALES.flatMap(readTexts).filter(({ message }) => message.includes('\u00a0::'));
  expect(spoilt).toEqual([]);
});

test('no sentence is left in English in French or Arabic', () => {
  const sentences = english.map(({ message }) => message).filter((it) => /[a-z] [a-z]+ /.test(it));
  const others = [...readTexts('fr-FR'), ...readTexts('ar-MA')];
  const words = (message: string) => message.replace(/\{.*\}/s, '').trim();
  expect(others.filter(({ message }) => words(message) && sentences.includes(message))).toEqual([]);
});

test('an id is defined once, and starts with its area', () => {
  const ids = english.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  const strays = english.filter(
    ({ id, area }) => !area.includes('/') && !id.startsWith(`${area}.`),
  );
  expect(strays).toEqual([]);
});

test('every text that the code asks for exists', () => {
  const known = new Set(english.map(({ id }) => id));
  expect(idsAskedFor(source).filter((id) => !known.has(id))).toEqual([]);
});

test('every type of notification, and every action that the outbox lists, has its texts', () => {
  const payloads = /interface Payloads \{(.*?)\n\}/s.exec(readSources(['domain/sync/actions.ts']));
  const actions = payloads[1].match(/(?<=^ {2})\w+(?=:)/gm).filter((type) => !isReceipt({ type }));
  const needed = [
    ...actions.map((type) => `outbox.action.${type}`),
    ...NOTIFICATION_TYPES.flatMap((type) => [
      `alerts.${type}.title`,
      `alerts.${type}.message`,
      `settings.type.${type}`,
    ]),
  ];
  expect(needed.filter((wanted) => !english.some(({ id }) => id === wanted))).toEqual([]);
});

test('every text is used', () => {
  const isUsed = usageTest(source);
  expect(english.map(({ id }) => id).filter((id) => !isUsed(id))).toEqual([]);
});

test('a route declares the area of every text that its page asks for', () => {
  const undeclared = ROUTES.flatMap((route) => {
    const asked = idsAskedFor(readSources(withImports(pageFile(route).slice(1))));
    const needed = new Set(english.filter(({ id }) => asked.includes(id)).map(({ area }) => area));
    const declared = areasOf(route);
    return [...needed]
      .filter((area) => !declared.includes(area))
      .map((it) => `${route.path} ${it}`);
  });
  expect(undeclared).toEqual([]);
});

test('the seventeen core areas exist', () => {
  const core = `index about footer login signup browse headers listing dashboard sell profile
    settings help messages notifications terms privacy`.split(/\s+/);
  expect(core.filter((name) => !english.some(({ area }) => area === name))).toEqual([]);
});

test('the checks tell a used text from an unused one', () => {
  const code = `t(done ? 'a.yes' : 'a.no'); t(\`b.\${kind}.title\`); new Refusal(404, 'gone'); 'sold'`;
  expect(idsAskedFor(code)).toEqual(['a.yes', 'a.no', 'error.gone']);
  const candidates = ['a.yes', 'a.maybe', 'b.sold.title', 'b.lost.title', 'b.sold.body'];
  expect(candidates.filter(usageTest(code))).toEqual(['a.yes', 'b.sold.title']);
});
