/** The formats that the server reads. `heif` is the container of both HEIC and AVIF. */
export type PhotoFormat = 'jpeg' | 'png' | 'webp' | 'heif';

const SIGNATURES: [PhotoFormat | 'pdf', RegExp][] = [
  ['jpeg', /^\xff\xd8\xff/],
  ['png', /^\x89PNG/],
  ['webp', /^RIFF.{4}WEBP/s],
  // A video has the same first box, with other brands in it.
  ['heif', /^.{4}ftyp(?:.{4}){0,8}(?:hei[cxms]|hev[cx]|m[is]f1|avi[fs])/s],
  ['pdf', /^%PDF-/],
];

export const JPEG_END_MARKER = new Uint8Array([0xff, 0xd9]);

/** What a file is by its first bytes, whatever its name says. */
export function formatOf(bytes: Uint8Array): PhotoFormat | 'pdf' | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 48));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

/** For a device that cannot decode HEIC: the file has its index and its picture, both to their end. */
export function isWholeHeif(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const missing = new Set(['meta', 'mdat']);
  // Each box begins with its size and name. Size 1 means that 64 bits follow, and 0 'to the end'.
  for (let at = 0; at + 16 <= bytes.length; ) {
    const stated = view.getUint32(at) || bytes.length - at;
    const size = stated === 1 ? Number(view.getBigUint64(at + 8)) : stated;
    if (size < 8 || at + size > bytes.length) return false;
    missing.delete(String.fromCharCode(...bytes.subarray(at + 4, at + 8)));
    if (missing.size === 0) return true;
    at += size;
  }
  return false;
}
