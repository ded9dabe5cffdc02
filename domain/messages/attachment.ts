import { z } from 'zod';
import { ADDRESS_MAX_LENGTH, WAVEFORM } from '../limits.ts';
import { idSchema, text } from '../validation/fields.ts';

/** How loud each part of a recording is, from its start to its end. */
const waveform = z.array(z.number().int().min(0).max(WAVEFORM.highest)).max(WAVEFORM.bars);

export const voiceSchema = z.object({ id: z.string(), url: z.string(), seconds: z.number() });
export type Voice = z.infer<typeof voiceSchema>;

const newVoice = z.object({
  kind: z.literal('voice'),
  voiceId: idSchema,
  waveform: waveform.optional(),
});

const place = z
  .object({
    kind: z.literal('place'),
    address: text({ min: 1, max: ADDRESS_MAX_LENGTH }).optional(),
    position: z
      .object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) })
      .optional(),
  })
  .refine(({ address, position }) => address || position, { error: 'required', path: ['address'] });

/** A proposed time is named by its message's id. A new one replaces the last. */
const meeting = z.object({ kind: z.literal('meeting'), at: z.iso.datetime({ offset: true }) });
const meetingAnswer = z.object({
  kind: z.literal('meeting_answer'),
  meetingId: idSchema,
  answer: z.enum(['accepted', 'declined', 'cancelled']),
});

export const newAttachmentSchema = z.discriminatedUnion('kind', [
  newVoice,
  place,
  meeting,
  meetingAnswer,
]);

/** The kinds of detail that older apps do not know: see `attachment-in-detail.ts`. */
export const attachmentSchema = z.discriminatedUnion('kind', [
  newVoice.extend({ url: z.string(), seconds: z.number() }),
  place,
  meeting,
  meetingAnswer,
]);
export type Attachment = z.infer<typeof attachmentSchema>;
export type AttachmentOf<Kind> = Extract<Attachment, { kind: Kind }>;
