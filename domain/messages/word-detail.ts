import type { Word } from '../notifications/word-notification.ts';
import type { MessageDetail, NewMessage } from './message.ts';
import type { Notice } from './notices.ts';

export type AnyDetail = MessageDetail | NonNullable<NewMessage['detail']>;

/** A detail as flat values, which a notification can store and each reader's catalogue can word. */
export function phraseOf(detail: AnyDetail): { phrase: string; amount?: number } {
  switch (detail.kind) {
    case 'quick_reply':
      return { phrase: detail.key };
    case 'offer':
      return { phrase: 'offer', amount: detail.amount };
    case 'offer_answer':
      return { phrase: detail.answer };
    case 'photo':
    case 'voice':
    case 'place':
    case 'meeting':
      return { phrase: detail.kind };
    case 'meeting_answer':
      return { phrase: `meeting_${detail.answer}` };
    case 'sold':
      return { phrase: detail.toThisBuyer ? 'sold_to_buyer' : 'sold' };
  }
}

export function wordPhrase(values: Record<string, string | number>, word: Word): string {
  return word(`alerts.phrase.${values.phrase}`, values);
}

export function wordDetail(detail: AnyDetail, word: Word): string {
  return wordPhrase(phraseOf(detail), word);
}

export function wordNotice(notice: Notice, word: Word): string {
  return word(`alerts.notice.${notice}`);
}
