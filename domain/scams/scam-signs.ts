import { foldedWords } from '../text/fold.ts';
import * as words from './lexicon.ts';

export type ScamSign = 'verification_code' | 'transfer_code' | 'advance_payment' | 'outside_link';

/** A test that a text has all of these, each of which may be a list of alternatives. */
function all(...parts: (string | string[])[]) {
  const patterns = parts.map((part) => new RegExp([part].flat().join('|')));
  return (text: string) => patterns.every((pattern) => pattern.test(text));
}

const ASK = [words.SEND, words.TELL];
const isNegated = all(words.NEGATION);
const isAfterInspection = all(words.INSPECTION);

const ASKS_FOR_SECRET = [all(ASK, words.CODE, words.JUST_RECEIVED), all(ASK, words.CARD_SECRET)];
const ASKS_FOR_TRANSFER_CODE = [
  all(ASK, [words.CODE, words.NUMBER], words.TRANSFER_SERVICE),
  all(ASK, words.VOUCHER),
];
const NAMES_AN_ADVANCE = [all(words.DEPOSIT), all(words.BANK_TRANSFER)];
const ASKS_TO_PAY_FIRST = [
  all(words.PAY, words.BEFOREHAND),
  all(words.SEND, words.MONEY, [words.BEFOREHAND, words.TRANSFER_SERVICE, words.ACCOUNT]),
];

/** With a scheme, any address. Without, only endings that a missing space after a full stop rarely makes. */
const LINK =
  /(?:https?:\/\/|\bwww\.)([^\s/?#]+)|(?:^|[^\w@.-])(?!www\.)((?:[a-z\d-]{1,63}\.){1,5}(?:com|net|org|info|top|xyz|site|online|shop|store|click|link|app|cc|ru|(?:ma|me|ly|io|co|fr)(?=\/)))(?![\w@-])/gi;
/** Where people show each other a meeting place. */
const MAP_LINK =
  /https?:\/\/(?:maps\.app\.goo\.gl|maps\.apple\.com|(?:www\.)?google\.com\/maps)\/\S*/gi;

function hasOutsideLink(text: string, ownHost: string): boolean {
  return [...text.replace(MAP_LINK, '').matchAll(LINK)].some(
    ([, full, bare]) => (full ?? bare)?.toLowerCase() !== ownHost,
  );
}

const plain = (text: string) => foldedWords(text).join(' ');

/** The gravest sign of a scam in a message, if it has one. It is a reason to warn, never to block. */
export function scamSignOf(message: string, ownHost: string): ScamSign | undefined {
  const text = plain(message);
  if (ASKS_FOR_SECRET.some((test) => test(text))) return 'verification_code';
  if (ASKS_FOR_TRANSFER_CODE.some((test) => test(text))) return 'transfer_code';

  // A 'no' reaches only as far as its clause: 'no problem, send a deposit' still asks for one.
  const clauses = message.split(/[,;!?،؟\n]|\.\s/).map(plain);
  const asksForAdvance = (clause: string) =>
    NAMES_AN_ADVANCE.some((test) => test(clause)) ||
    (ASKS_TO_PAY_FIRST.some((test) => test(clause)) && !isAfterInspection(clause));
  if (clauses.some((clause) => asksForAdvance(clause) && !isNegated(clause))) {
    return 'advance_payment';
  }
  return hasOutsideLink(message, ownHost) ? 'outside_link' : undefined;
}
