import { useState } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { useKeptPhotos } from '#src/data/kept-photos.ts';
import { AdIcon } from '#src/features/ad-cards/ad-icon.tsx';
import { CARD_PHOTO_SIZES } from '#src/features/ad-cards/listing-card.tsx';
import { tappedListing } from '#src/features/ad-cards/tapped-listing.ts';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './gallery.module.css';
import { SlideControls } from './slide-controls.tsx';
import { useSlides } from './use-slides.ts';

const PhotoViewer = lazyPart(() =>
  import('./photo-viewer.tsx').then((module) => module.PhotoViewer),
);

export function Gallery({ listing: { id, title, photos, category } }: { listing: Listing }) {
  const t = useText();
  const { strip, shown, show } = useSlides();
  const [enlarged, setEnlarged] = useState<number>();
  // The browser itself loads only the slides near the one in view.
  useKeptPhotos(photos.slice(1).map((photo) => photo.id));
  const icon = <AdIcon category={category} />;
  const count = photos.length;
  if (count === 0) {
    return <Photo photo={null} alt="" sizes="" icon={icon} className={styles.none} />;
  }
  const fromCard = tappedListing.get()?.id === id;

  return (
    <section aria-label={t('listing.photos')} className={styles.gallery}>
      <div className={styles.stage}>
        <div className={styles.strip} {...strip}>
          {photos.map((photo, at) => (
            <a
              key={photo.id}
              href={photo.url}
              aria-label={t('listing.enlarge', { number: at + 1, count })}
              onClick={(event) => {
                event.preventDefault();
                setEnlarged(at);
              }}
            >
              {/* The card's small picture is already here, and shows until the large one is. */}
              {at === 0 && fromCard && (
                <Photo
                  {...{ photo, icon }}
                  alt=""
                  sizes={CARD_PHOTO_SIZES}
                  fit="contain"
                  priority
                />
              )}
              <Photo
                {...{ photo, icon }}
                alt={title}
                sizes="(min-width: 60rem) 46rem, 70vw"
                fit="contain"
                priority={at === 0}
              />
            </a>
          ))}
        </div>
        <SlideControls {...{ shown, count, show }} />
      </div>
      {count > 1 && (
        <div className={styles.thumbnails}>
          {photos.map((photo, at) => (
            <button
              key={photo.id}
              type="button"
              aria-label={t('listing.photo', { number: at + 1, count })}
              aria-current={at === shown}
              onClick={() => show(at)}
            >
              <Photo photo={photo} alt="" sizes="5rem" />
            </button>
          ))}
        </div>
      )}
      {enlarged !== undefined && (
        <PhotoViewer
          {...{ title, photos }}
          first={enlarged}
          onClose={() => setEnlarged(undefined)}
        />
      )}
    </section>
  );
}
