export type PhoneWay = 'call' | 'whatsApp';

export interface RevealedPhone {
  /** In E.164. */
  phone: string;
  /** As people write it at home. */
  formatted: string;
}

export function phoneLink(way: PhoneWay, { phone }: RevealedPhone, greeting: string): string {
  if (way === 'call') return `tel:${phone}`;
  return `https://wa.me/${phone.slice(1)}?text=${encodeURIComponent(greeting)}`;
}
