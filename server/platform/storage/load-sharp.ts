/** Loaded on first use: an idle server and most commands never need the image library. */
export async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // No picture is read twice, and each extra thread holds memory of its own.
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp;
}
