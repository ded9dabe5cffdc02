import { z } from 'zod';
import { MESSAGE_MAX_LENGTH } from '../limits.ts';
import { photoSchema } from '../photos/photo-schema.ts';
import {
  clientIdSchema,
  idSchema,
  priceSchema,
  timeSchema,
  untrimmedText,
} from '../validation/fields.ts';
import { attachmentSchema, newAttachmentSchema } from './attachment.ts';
import { NOTICES } from './notices.ts';
import { QUICK_REPLIES } from './quick-replies.ts';

const quickReply = z.object({
  kind: z.literal('quick_reply'),
  key: z.enum([...QUICK_REPLIES.buyer, ...QUICK_REPLIES.seller]),
});
/** An offer is named by its message's id. A new offer counters the open one. */
const offer = z.object({ kind: z.literal('offer'), amount: priceSchema });
const offerAnswer = z.object({
  kind: z.literal('offer_answer'),
  offerId: idSchema,
  answer: z.enum(['accepted', 'declined', 'withdrawn']),
});

/**
 * What a message is beyond its text. `content` always holds a plain wording of it. Apps of the
 * second release fail on a kind that they do not know, so a new kind is an `attachment`.
 */
export const messageDetailSchema = z.discriminatedUnion('kind', [
  quickReply,
  offer,
  offerAnswer,
  z.object({ kind: z.literal('photo'), photo: photoSchema }),
  z.object({ kind: z.literal('sold'), toThisBuyer: z.boolean() }),
]);
export type MessageDetail = z.infer<typeof messageDetailSchema>;

export const messageSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  listingId: z.string(),
  senderId: z.string(),
  /** Its place in the conversation, from 1, with no gaps. */
  seq: z.number(),
  content: z.string(),
  detail: messageDetailSchema.nullable(),
  attachment: attachmentSchema.optional(),
  /** Only on a message that the server wrote, to say why a reservation ended. */
  notice: z.enum(NOTICES).optional(),
  /** Only on a shop's away message. */
  automatic: z.boolean().optional(),
  /** False when the ad was sold or deleted by the time it was sent. */
  raisesUnread: z.boolean(),
  createdAt: timeSchema,
  clientId: z.string().nullable(),
});
export type Message = z.infer<typeof messageSchema>;

/** A message as a route answers it, which may repeat its attachment in `detail`. */
export const answeredMessageSchema = messageSchema.extend({
  detail: z
    .discriminatedUnion('kind', [...messageDetailSchema.options, ...attachmentSchema.options])
    .nullable(),
});

/** Before a thread exists its id is answered as null, which a caller may well send back. */
export const threadRefSchema = z.object({
  listingId: idSchema,
  conversationId: idSchema
    .nullable()
    .transform((id) => id ?? undefined)
    .optional(),
});

export const newMessageSchema = threadRefSchema.extend({
  content: untrimmedText({ min: 1, max: MESSAGE_MAX_LENGTH }),
  detail: z
    .discriminatedUnion('kind', [
      quickReply,
      offer,
      offerAnswer,
      z.object({ kind: z.literal('photo'), photoId: idSchema }),
      ...newAttachmentSchema.options,
    ])
    .optional(),
  clientId: clientIdSchema.optional(),
  /** How often its writer has chosen to try again. A refusal stands until this rises. */
  retry: z.number().int().min(0).optional(),
});
export type NewMessage = z.infer<typeof newMessageSchema>;
