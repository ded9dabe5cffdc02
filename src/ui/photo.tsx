import { CloudOff, Image as ImageIcon } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { PHOTO_WIDTHS, type Photo as PhotoData, photoUrl } from '#domain/photos/photo.ts';
import { classNames } from './class-names.ts';
import styles from './photo.module.css';
import { useText } from './texts/use-text.ts';

interface Props {
  /** Without one, a zellige tile with `icon` stands in its place. */
  photo: PhotoData | null | undefined;
  alt: string;
  /** The width it is shown at, as the `sizes` attribute. */
  sizes: string;
  /** In the first screen: loads at once and before other images. */
  priority?: boolean;
  fit?: 'cover' | 'contain';
  icon?: ReactNode;
  /** Sets its size and corners; 4 by 3 and as wide as its container by default. */
  className?: string;
}

function sourcesOf({ id, url }: PhotoData) {
  // A photo that has not left the device yet exists in one size.
  if (url.startsWith('blob:')) return { src: url };
  const srcSet = PHOTO_WIDTHS.map((width) => `${photoUrl(id, width)} ${width}w`).join(', ');
  return { srcSet, src: photoUrl(id, 400) };
}

export function Photo(props: Props) {
  const { photo, alt, sizes, priority, fit = 'cover', icon, className } = props;
  const [failedUrl, setFailedUrl] = useState<string>();

  if (photo && photo.url === failedUrl) {
    return <NotLoaded className={className} retry={() => setFailedUrl(undefined)} />;
  }
  if (!photo) {
    return (
      <span className={classNames(styles.frame, styles.tile, className)}>
        {icon ?? <ImageIcon aria-hidden />}
      </span>
    );
  }
  return (
    <span className={classNames(styles.frame, className)}>
      {/* An attribute carries the colour, since the content security policy forbids inline styles. */}
      {fit === 'cover' && (
        <svg className={styles.layer} aria-hidden="true">
          <rect width="100%" height="100%" fill={photo.color} />
        </svg>
      )}
      <img
        className={classNames(styles.layer, styles[fit])}
        alt={alt}
        width={photo.width}
        height={photo.height}
        loading={priority ? 'eager' : 'lazy'}
        fetchPriority={priority ? 'high' : undefined}
        sizes={sizes}
        {...sourcesOf(photo)}
        onError={() => setFailedUrl(photo.url)}
      />
    </span>
  );
}

/** Unlike the tile of an ad without a photo, this says that there is one to come back for. */
function NotLoaded({ className, retry }: { className?: string; retry: () => void }) {
  const t = useText();
  useEffect(() => {
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [retry]);
  return (
    <span
      role="img"
      aria-label={t('ui.photoNotLoaded')}
      className={classNames(styles.frame, styles.notLoaded, className)}
    >
      <CloudOff aria-hidden />
      <small>{t('ui.photoNotLoaded')}</small>
    </span>
  );
}
