import type { ReadWord } from './read-text.ts';
import { remembering } from './remembering.ts';

const NUMBER_WORDS = [
  'premier|first|الاول',
  'deux|deuxieme|two|second|jouj|جوج|الثاني',
  'trois|troisieme|three|third|ثلاث|ثلاثه|الثالث',
  'quatre|quatrieme|four|fourth|اربع|اربعه|الرابع',
  'cinq|cinquieme|five|fifth|خمس|خمسه|الخامس',
].map((words) => words.split('|'));
const ROOMS = 'chambres?|chbs?|(?:bed)?rooms?|غرف|غرفه|بيوت|byout';

/** By the attribute that holds the same figure, over folded words. The number is the only group. */
const MEASURES: [attribute: string, pattern: RegExp][] = [
  ['rooms', new RegExp(`^(\\d\\d?) (?:(?:grandes|belles|petites) )?(?:${ROOMS}) `)],
  ['rooms', /^(\d) ch /],
  ['surface', /^(\d{2,}) (?:m 2|m|met(?:re|er)s?(?: carres?)?|sqm|م 2|م|متر(?: مربع)?) /],
  ['floor', /^(\d\d?) (?:eme|em|ere?|e|st|nd|rd|th) (?:etage|floor) /],
  ['floor', /^(\d\d?) etage /],
  ['floor', /^(?:[بف]?ال)?طابق (\d\d?) /],
  ['inches', /^(\d\d) (?:pouces?|pous|pos|inch(?:es)?|بوصه|بوص) /],
  ['fiscalPower', /^(\d\d?) (?:cv|chevaux|خيل) /],
];
const LONGEST_MEASURE = 3;

export const MEASURED_ATTRIBUTES = [...new Set(MEASURES.map(([attribute]) => attribute))];

export const measureCode = (attribute: string, value: string | number) =>
  `${value}${attribute.toLowerCase()}`;

/** A word as the patterns read it. The Arabic dual holds its own number. */
const inFigures = remembering((text) => {
  if (/^[بو]?(?:غرفت|بيت)(?:ين|ان)$/.test(text)) return '2 غرف';
  return String(NUMBER_WORDS.findIndex((words) => words.includes(text)) + 1 || text);
});

/** Ties a number to what it counts, so that '3 chambres' does not find '2 chambres, 3 balcons'. */
export function markMeasures(words: ReadWord[]): void {
  const texts = words.map(({ text }) => inFigures(text));
  for (const [at, word] of words.entries()) {
    if ((word.code && word.attached) || !/^\d|طابق$/.test(texts[at] ?? '')) continue;
    const next = texts.slice(at, at + LONGEST_MEASURE);
    const ahead = `${next.join(' ')} `;
    for (const [attribute, pattern] of MEASURES) {
      const [matched, value] = pattern.exec(ahead) ?? [];
      if (!matched || !value) continue;
      const length = next.findIndex(
        (_, last) => `${next.slice(0, last + 1).join(' ')} ` === matched,
      );
      for (const part of words.slice(at, at + length + 1))
        part.code = measureCode(attribute, value);
    }
  }
}
