import type { AttachmentOf } from './attachment.ts';

export type Place = Omit<AttachmentOf<'place'>, 'kind'>;

/** A position is exact, so beside one the address is only a label. */
function queryOf({ address = '', position }: Place): string {
  if (!position) return encodeURIComponent(address);
  return `${position.latitude.toFixed(5)},${position.longitude.toFixed(5)}`;
}

/** Opens the maps app of an Android phone or an iPhone, and a map on the web anywhere else. */
export function mapLink(place: Place, system?: 'android' | 'ios'): string {
  const query = queryOf(place);
  if (system === 'android') return `geo:${place.position ? query : '0,0'}?q=${query}`;
  if (system === 'ios') return `https://maps.apple.com/?q=${query}`;
  return `https://www.google.com/maps/search/?api=1&query=${query}`;
}
