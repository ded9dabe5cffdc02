/** The ads of one segment: a multiple of 32, and part of the stored format. */
export const SEGMENT_SIZE = 8192;
