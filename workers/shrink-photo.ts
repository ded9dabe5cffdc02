import type { Platform } from './platform.ts';

/** A little more than the largest size that the server keeps. */
const LONGEST_SIDE_PIXELS = 2000;
const JPEG_QUALITY = 0.82;

/** A photo that the browser cannot decode, such as HEIC in Chrome, is left for the server. */
export const shrinkPhoto: Platform['shrinkPhoto'] = async (file) => {
  // Copied, since the file that the user picked may be gone by the time it is sent.
  const asItIs = async () => new Blob([await file.arrayBuffer()], { type: file.type });
  try {
    const image = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE_PIXELS / Math.max(image.width, image.height));
    const width = Math.max(1, Math.round(image.width * scale));
    const height = Math.max(1, Math.round(image.height * scale));
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d');
    if (!context) throw new Error('No canvas is available.');
    // JPEG has no transparency, and would show it as black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, width, height);
    image.close();
    const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
    return { blob, width, height };
  } catch (error) {
    console.info('Keeping a photo as it is', error);
    return { blob: await asItIs(), width: 0, height: 0 };
  }
};
