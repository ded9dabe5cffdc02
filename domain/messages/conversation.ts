import { z } from 'zod';
import { LISTING_STATUSES } from '../listings/listing-status.ts';
import { photoSchema } from '../photos/photo-schema.ts';
import { publicUserSchema } from '../users/user.ts';
import { timeSchema } from '../validation/fields.ts';
import { answeredMessageSchema, messageDetailSchema, messageSchema } from './message.ts';

const offerSchema = z.object({
  id: z.string(),
  amount: z.number(),
  senderId: z.string(),
  status: z.enum(['open', 'accepted', 'declined', 'withdrawn']),
});
export type Offer = z.infer<typeof offerSchema>;

const meetingSchema = z.object({
  id: z.string(),
  at: timeSchema,
  senderId: z.string(),
  status: z.enum(['open', 'accepted', 'declined', 'cancelled']),
});
export type Meeting = z.infer<typeof meetingSchema>;

/** A conversation as one of its two members sees it. */
export const conversationSchema = z.object({
  id: z.string(),
  listingId: z.string(),
  listing: z.object({
    id: z.string(),
    title: z.string(),
    price: z.number().nullable(),
    status: z.enum(LISTING_STATUSES),
    reserved: z.boolean(),
    photo: photoSchema.nullable(),
  }),
  role: z.enum(['buyer', 'seller']),
  peer: publicUserSchema,
  /** Nothing can be sent to the other person while this is true. */
  peerSuspended: z.boolean().optional(),
  unreadCount: z.number(),
  lastMessage: z.object({
    content: z.string(),
    detail: messageDetailSchema.nullable(),
    attachment: messageSchema.shape.attachment,
    notice: messageSchema.shape.notice,
    timestamp: timeSchema,
    isFromMe: z.boolean(),
  }),
  lastSeq: z.number(),
  readSeq: z.number(),
  deliveredSeq: z.number(),
  peerReadSeq: z.number(),
  peerDeliveredSeq: z.number(),
  important: z.boolean(),
  archived: z.boolean(),
  /** The latest offer, unless it lapsed with the ad or its reservation. */
  offer: offerSchema.nullable(),
  /** The latest time that was proposed for meeting, if any. */
  meeting: meetingSchema.optional(),
  /** Set once the ad was sold to this conversation's buyer, and kept if it is relisted. */
  sale: z.object({ reviewed: z.boolean(), confirmed: z.boolean() }).nullable(),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const answeredConversationSchema = conversationSchema.extend({
  lastMessage: conversationSchema.shape.lastMessage.extend({
    detail: answeredMessageSchema.shape.detail,
  }),
});
