/** The GSM 03.38 default alphabet, without the characters that take two places. */
const GSM_ALPHABET = /^[\n\r -Z_a-z£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà]*$/;

/** A single character outside the GSM alphabet, such as any Arabic letter, makes the whole text UCS-2. */
export function needsUcs2(text: string): boolean {
  return !GSM_ALPHABET.test(text);
}

export function fitsOneSms(text: string): boolean {
  return text.length <= (needsUcs2(text) ? 70 : 160);
}
