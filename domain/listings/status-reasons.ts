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

export const EXPIRED_REASON = 'expired';

/** A reason that is not one of our codes is a moderator's own text. */
export function wordReason(reason: string, word: (id: string) => string): string {
  const isCode = reason === EXPIRED_REASON || MODERATION_REASONS.some((code) => code === reason);
  return isCode ? word(`alerts.reason.${reason}`) : reason;
}
