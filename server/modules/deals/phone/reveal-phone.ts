import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { formatPhone } from '#domain/phones/parse-phone.ts';
import { getUser, phoneWaysOf, type UserRow } from '#server/modules/identity/users/user-rows.ts';
import { isSearchable, visibleListing } from '#server/modules/listings/listing-rows.ts';
import { countTap } from '#server/modules/listings/stats/contact-taps.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { visitorAddress } from '#server/platform/http/visitor-address.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { checkRecipient } from '../messages/check-recipient.ts';

/** Enough for a day of flat hunting, too few to collect numbers. */
const REVEALS = { name: 'phone-reveal', calls: 30, seconds: 3600 };

/** Which button was tapped. */
export const phoneRequestSchema = z
  .object({ way: z.enum(['call', 'whatsApp']).optional() })
  .nullish();
type PhoneRequest = Pick<FastifyRequest, 'caller' | 'ip'> & {
  body: z.infer<typeof phoneRequestSchema>;
};
export const revealedPhoneSchema = z.object({ phone: z.string(), formatted: z.string() });

/** A member has an allowance of their own, and guests share that of their address. */
export function countReveal(context: Context, request: FastifyRequest): Promise<void> {
  return context.limiter.take(REVEALS, request.caller?.id ?? visitorAddress(request));
}

/** For a guest only if the seller allows it, and never for a member who may not write to the seller. */
export async function phoneOf(
  context: Context,
  request: PhoneRequest,
  seller: UserRow,
  listingId: string,
) {
  const { db } = context;
  const { caller } = request;
  const ways = phoneWaysOf(seller);
  if (!caller && !ways?.guests) throw new Refusal(401, 'login_required');
  if (!ways || !seller.phone) throw new Refusal(404, 'phone_not_shown');
  if (caller) await checkRecipient(db, caller.id, seller.id);
  const way = request.body?.way;
  if (way && ways[way]) await countTap(context, request, { sellerId: seller.id, listingId, way });
  const { country } = await currentMarket(db);
  return { phone: seller.phone, formatted: formatPhone(seller.phone, country.code) };
}

/** Only while the ad is for sale. */
export async function revealPhone(context: Context, request: PhoneRequest, listingId: string) {
  const listing = await visibleListing(context.db, listingId, request.caller);
  if (!isSearchable(listing)) throw new Refusal(404, 'phone_not_shown');
  return phoneOf(context, request, await getUser(context.db, listing.owner_id), listing.id);
}
