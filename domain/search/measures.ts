import type { ReadWord } from './read-text.ts';

const NUMBER_WORDS = [
  'premier|first|الاول',
  'deux|deuxieme|two|second|jouj|جوج|الثاني',
  'trois|troisieme|three|third|ثلاث|ثلاثه|الثالث',
  'quatre|quatrieme|four|fourth|اربع|اربعه|الرابع',
  'cinq|cinquieme|five|fifth|خمس|خمسه|الخامس',
].map((words) => words.split('|'));
const DUAL_ROOMS = ['', 'ب', 'و'].flatMap((prefix) =>
  ['غرفتين', 'غرفتان', 'بيتين', 'بيتان'].map((word) => prefix + word),
);
const FIGURES = new Map([
  ...NUMBER_WORDS.flatMap((words, at) => words.map((word) => [word, String(at + 1)] as const)),
  ...DUAL_ROOMS.map((word) => [word, '2 غرف'] as const),
]);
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
function inFigures(text: string): string {
  return FIGURES.get(text) ?? text;
}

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
