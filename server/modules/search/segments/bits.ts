import { SEGMENT_SIZE } from './segment-size.ts';

/** A set of slots, one bit each. */
export type Bits = Int32Array;

export const WORDS_PER_SEGMENT = SEGMENT_SIZE / 32;

export const noBits = (segments = 1): Bits => new Int32Array(segments * WORDS_PER_SEGMENT);

export function hasSlot(bits: Bits, slot: number): boolean {
  return ((bits[slot >>> 5] ?? 0) & (1 << slot)) !== 0;
}

export function addSlot(bits: Bits, slot: number): void {
  bits[slot >>> 5] = (bits[slot >>> 5] ?? 0) | (1 << slot);
}

export function dropSlot(bits: Bits, slot: number): void {
  bits[slot >>> 5] = (bits[slot >>> 5] ?? 0) & ~(1 << slot);
}

export function addAll(bits: Bits, other: Bits, start = 0): void {
  for (let at = 0; at < other.length; at++) {
    bits[start + at] = (bits[start + at] ?? 0) | (other[at] ?? 0);
  }
}

export function keepOnly(bits: Bits, other: Bits): void {
  for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] ?? 0) & (other[at] ?? 0);
}

export function dropAll(bits: Bits, other: Bits): void {
  for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] ?? 0) & ~(other[at] ?? 0);
}

const base64Of = ({ buffer }: Int32Array | Uint16Array) => Buffer.from(buffer).toString('base64');

export const writeBits: (bits: Bits) => string = base64Of;

/** As a list when that is shorter than a segment's bits. The length tells which it is. */
export function writeSlots(slots: number[]): string {
  if (slots.length * 16 < SEGMENT_SIZE) return base64Of(Uint16Array.from(slots));
  const bits = noBits();
  for (const slot of slots) addSlot(bits, slot);
  return writeBits(bits);
}

const decoded = new ArrayBuffer(SEGMENT_SIZE / 8);
const [asBytes, asBits, asList] = [
  Buffer.from(decoded),
  new Int32Array(decoded),
  new Uint16Array(decoded),
];

/** Adds the slots that either writer wrote to `bits`, as those of the segment in that place. */
export function readSlots(text: string, bits: Bits, place = 0): Bits {
  const length = asBytes.write(text, 'base64');
  if (length === asBytes.length) addAll(bits, asBits, place * WORDS_PER_SEGMENT);
  else
    for (let at = 0; at < length / 2; at++) addSlot(bits, place * SEGMENT_SIZE + (asList[at] ?? 0));
  return bits;
}
