export const REPORT_REASONS = [
  'scam',
  'prohibited',
  'offensive',
  'spam',
  'wrong_details',
  'other',
] as const;
