/** Stored as codes and worded as `alerts.reason.<code>`, so that a seller reads their own language. */
export const MODERATION_REASONS = [
  'prohibited',
  'scam',
  'duplicate',
  'wrong_category',
  'wrong_price',
  'bad_photos',
  'offensive',
  'reported',
] as const;

/** Why an account was suspended, stored and worded in the same way. */
export const SUSPENSION_REASONS = [
  'account_scam',
  'account_prohibited',
  'account_offensive',
  'account_spam',
  'account_reported',
] as const;

export const EXPIRED_REASON = 'expired';

/** A reason that is not one of our codes is a moderator's own text. */
export function wordReason(reason: string, word: (id: string) => string): string {
  const isCode = [EXPIRED_REASON, ...MODERATION_REASONS, ...SUSPENSION_REASONS].includes(reason);
  return isCode ? word(`alerts.reason.${reason}`) : reason;
}
