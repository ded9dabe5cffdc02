import { z } from 'zod';

/** One ad's figures over the days that the charts cover. */
export const adTotalsSchema = z.object({
  id: z.string(),
  views: z.number(),
  /** Conversations started, calls and WhatsApp taps. */
  leads: z.number(),
});
export type AdTotals = z.infer<typeof adTotalsSchema>;
