import { z } from 'zod';
import type { Photo } from './photo.ts';

export const photoSchema = z.object({
  id: z.string(),
  url: z.string(),
  width: z.number(),
  height: z.number(),
  color: z.string(),
}) satisfies z.ZodType<Photo>;
