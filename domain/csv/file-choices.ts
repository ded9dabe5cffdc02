import { z } from 'zod';

/** The encodings in which spreadsheets save French, English and Arabic text. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1256',
  'macintosh',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** What a person may say about a file. Whatever they leave out is detected. */
export const fileChoicesSchema = z.object({
  sheet: z.string().max(200).optional(),
  encoding: z.enum(ENCODINGS).optional(),
  firstRowIsData: z.union([z.boolean(), z.stringbool()]).optional(),
});
export type FileChoices = z.infer<typeof fileChoicesSchema>;
