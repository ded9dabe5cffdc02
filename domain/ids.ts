const ALPHABET = '0123456789abcdefghijklmnopqrstuv';
const ID_LENGTH = 20;

export const ID_PATTERN = /^[0-9a-z]{20}$/;

/** 100 random bits. Devices make ids too, so that an ad or a photo has its name while offline. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** There is one conversation per listing and buyer, so a device can name it before it exists. */
export function conversationIdOf(listingId: string, buyerId: string): string {
  return `${listingId}-${buyerId}`;
}

export function listingIdOf(conversationId: string): string {
  return conversationId.slice(0, conversationId.lastIndexOf('-'));
}
