import type { AdState } from '#domain/listings/ad-life.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { StateColumns } from '../listing-rows.ts';

export function stateOf(row: StateColumns): AdState {
  return {
    status: row.status,
    statusReason: row.status_reason,
    holds: JSON.parse(row.holds),
    takenDown: row.taken_down === 1,
    verified: row.verified === 1,
    reservation: row.reserved_for ? { buyerId: row.reserved_for, price: row.reserved_price } : null,
    soldTo: row.sold_to,
    publishedAt: row.published_at,
  };
}

export function stateColumns(state: AdState): StateColumns {
  return {
    status: state.status,
    status_reason: state.statusReason,
    holds: JSON.stringify(state.holds),
    taken_down: flag(state.takenDown),
    verified: flag(state.verified),
    reserved_for: state.reservation?.buyerId ?? null,
    reserved_price: state.reservation?.price ?? null,
    sold_to: state.soldTo,
    published_at: state.publishedAt,
  };
}
