import { z } from 'zod';
import { NOTE_MAX_LENGTH } from '../limits.ts';
import { publicUserSchema } from '../users/user.ts';
import { text, timeSchema } from '../validation/fields.ts';

export const MAX_AMOUNT = 1_000_000_000;
export const MAX_VOUCHERS_PER_BATCH = 1000;
export const BATCH_LABEL_MAX_LENGTH = 80;
export const BANK_DETAILS_MAX_LENGTH = 1000;

/** In the site's currency, like an ad's price. */
export const amountSchema = z
  .number()
  .max(MAX_AMOUNT)
  .refine((amount) => amount > 0, 'not_positive');

export const reasonSchema = text({ min: 1, max: NOTE_MAX_LENGTH });

const ENTRY_KINDS = [
  'voucher',
  'transfer',
  'grant',
  'deduction',
  'bump',
  'featured',
  'refund',
  'forfeit',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const entrySchema = z.object({
  /** Also the number of its receipt. */
  id: z.string(),
  kind: z.enum(ENTRY_KINDS),
  /** Negative when credit was spent. */
  amount: z.number(),
  /** After this entry. */
  balance: z.number(),
  /** A voucher's serial number, a transfer's reference, or the entry that was refunded. */
  reference: z.string().nullable(),
  listing: z.object({ id: z.string(), title: z.string() }).nullable(),
  reason: z.string().nullable(),
  refunded: z.boolean(),
  createdAt: timeSchema,
});
export type Entry = z.infer<typeof entrySchema>;

export const staffEntrySchema = entrySchema.extend({ user: publicUserSchema });
export type StaffEntry = z.infer<typeof staffEntrySchema>;

export const totalsSchema = z.object({
  /** Vouchers that were redeemed and transfers that were confirmed. */
  bought: z.number(),
  /** Grants, less deductions. */
  granted: z.number(),
  /** Spent on promotion, less refunds. */
  revenue: z.number(),
  forfeited: z.number(),
  /** The sum of the accounts' balances. */
  held: z.number(),
});
export type Totals = z.infer<typeof totalsSchema>;

export const transferSchema = z.object({
  /** The reference that the seller gives to their bank. */
  id: z.string(),
  amount: z.number(),
  status: z.enum(['waiting', 'confirmed', 'cancelled']),
  createdAt: timeSchema,
});
export type Transfer = z.infer<typeof transferSchema>;

export const staffTransferSchema = transferSchema.extend({ user: publicUserSchema });
export type StaffTransfer = z.infer<typeof staffTransferSchema>;

export const walletSchema = z.object({
  balance: z.number(),
  /** Null when the site takes no transfers. */
  bankDetails: z.string().nullable(),
  /** Those that wait for an admin. */
  transfers: z.array(transferSchema),
});
export type Wallet = z.infer<typeof walletSchema>;

export const bankDetailsSchema = text({ max: BANK_DETAILS_MAX_LENGTH });

export const newBatchSchema = z.object({
  amount: amountSchema,
  count: z.number().int().min(1).max(MAX_VOUCHERS_PER_BATCH).default(1),
  label: text({ max: BATCH_LABEL_MAX_LENGTH }).default(''),
});
export type NewBatch = z.infer<typeof newBatchSchema>;

export const batchSchema = z.object({
  id: z.string(),
  label: z.string(),
  amount: z.number(),
  count: z.number(),
  redeemed: z.number(),
  cancelled: z.boolean(),
  createdAt: timeSchema,
});
export type Batch = z.infer<typeof batchSchema>;

export const issuedBatchSchema = batchSchema.extend({
  vouchers: z.array(z.object({ serial: z.string(), code: z.string() })),
});
export type IssuedBatch = z.infer<typeof issuedBatchSchema>;
