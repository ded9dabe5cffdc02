/** A seller's first ads all come before anybody's next ones. */
export const ADS_PER_TURN = 2;

interface Candidate {
  seller: string | number;
  hasPhoto: boolean;
}

/**
 * The order of the home page, from ads that come newest first. Sellers take turns, so that a shop's
 * import cannot fill it while others have ads, and within a turn ads with a photo come first.
 */
export function showcase<Ad>(ads: Ad[], describe: (ad: Ad) => Candidate): Ad[] {
  const shown = new Map<Candidate['seller'], number>();
  return ads
    .map((ad) => ({ ad, ...describe(ad) }))
    .sort((a, b) => Number(b.hasPhoto) - Number(a.hasPhoto))
    .map(({ ad, seller }) => {
      const before = shown.get(seller) ?? 0;
      shown.set(seller, before + 1);
      return { ad, turn: Math.floor(before / ADS_PER_TURN) };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ ad }) => ad);
}
