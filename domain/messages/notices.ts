import type { ReservationEnd } from '../listings/ad-life.ts';

/**
 * Why a reservation ended, as the server says it in the thread. A withdrawal and a sale to that
 * buyer have messages of their own. Each is worded as `alerts.notice.<name>`.
 */
export const NOTICES = [
  'sold_elsewhere',
  'paused',
  'expired',
  'moderated',
  'deleted',
  'buyer_left',
  'seller_left',
] as const satisfies ReservationEnd[];
export type Notice = (typeof NOTICES)[number];

export function isNotice(name: unknown): name is Notice {
  return NOTICES.some((notice) => notice === name);
}
