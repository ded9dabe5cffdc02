import type { Locator } from '@playwright/test';
import sharp from 'sharp';

/**
 * A photo as a phone held upright stores it: on its side, with a tag that says so, and the place
 * where it was taken. Shown upright it is tall, blue at the top and red below.
 */
export async function sidewaysPhoto(name = 'photo.jpg') {
  const sky = { create: { width: 600, height: 900, channels: 3, background: 'blue' } };
  const buffer = await sharp({
    create: { width: 1200, height: 900, channels: 3, background: 'red' },
  })
    .composite([{ input: sky, left: 0, top: 0 }])
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '34/1 1/1 15/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  return { name, mimeType: 'image/jpeg', buffer };
}

/** Whether an image on a page shows `sidewaysPhoto` upright. */
export function isUpright(image: Locator): Promise<boolean> {
  return image.evaluate(async (element: HTMLImageElement) => {
    await element.decode();
    const canvas = new OffscreenCanvas(10, 10).getContext('2d');
    canvas.drawImage(element, 0, 0, 10, 10);
    const isBlue = (y) => canvas.getImageData(5, y, 1, 1).data[2] > 200;
    return element.naturalHeight > element.naturalWidth && isBlue(1) && !isBlue(8);
  });
}
