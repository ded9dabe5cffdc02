// All patterns match folded text.

/** The round numbers of Darija, which come before a scale or a currency: 'tlatin alf ryal'. */
const NUMBER_WORDS: [number, string][] = [
  [2, '[jz](?:ou|u)j|[جز]وج'],
  [3, 'tlata|[تث]لا[تث]ه'],
  [4, '(?:ar|r)[ae]?b3a|ا?ربعه'],
  [5, '(?:kh|5)[ae]msa|خمسه'],
  [6, 's[ei]?tt?a|سته'],
  [7, 's[ae]b3a|سبعه'],
  [8, 'tme?nya|tmanya|[تث]ما?نيه'],
  [9, 't[ei]s3(?:a|oud)|تسعه|تسعود'],
  [10, '3[ae]chra|عشره'],
  [20, '3[aei]chrine?|عشرين'],
  [30, 'tlatine?|[تث]لا[تث]ين'],
  [40, '(?:ar|r)[ae]?b3ine?|ا?ربعين'],
  [50, '(?:kh|5)[ae]msine?|خمسين'],
  [60, 's[ei]?tt?ine?|ستين'],
  [70, 's[ae]b3ine?|سبعين'],
  [80, 'tmanine?|[تث]مانين'],
  [90, 't[ei]s3ine?|تسعين'],
  [100, 'mi?yat?|مي[هت]'],
  [200, 'mi?yatay?n|mitay?n|ميتين'],
];

/** Amounts as they are said, and how each is written in digits. They apply in this order. */
const SPOKEN_FORMS: [RegExp, string][] = [
  ...NUMBER_WORDS.map(([number, word]): [RegExp, string] => [
    new RegExp(`^(?:${word}) (?=\\p{L})`, 'u'),
    `${number} `,
  ]),
  // A thousand or a million without 'one'.
  [/^(?=(?:alf|mille|me?l[iy](?:ou|o|u)n|الف|مليون)(?: |$))/, '1 '],
  [/^(?:alf(?:ayn|ine?)|الفين)(?= |$)/, '2 k'],
  // Darija counts 'three of the millions'.
  [/^(\d+) (?:d|dyal|د|ديال) ?(?:l|ال)(?=[mم])/, '$1 '],
  // 'And a half' follows the scale or the currency.
  [/^(\d+) ?(\p{L}+) (?:w|ou?|et|و) ?(?:n[oe]?ss?|demi|نصف?)(?= |$)/u, '$1,5 $2'],
];

export function inDigits(text: string): string {
  return SPOKEN_FORMS.reduce((said, [form, digits]) => said.replace(form, digits), text);
}
