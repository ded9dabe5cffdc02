import { z } from 'zod';

export const dayStatsSchema = z.object({
  /** YYYY-MM-DD, in UTC. */
  day: z.string(),
  views: z.number(),
  favourites: z.number(),
  conversations: z.number(),
  /** Taps on Call and on WhatsApp. */
  calls: z.number(),
  whatsApp: z.number(),
});
export type DayStats = z.infer<typeof dayStatsSchema>;
