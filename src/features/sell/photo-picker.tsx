import { Camera, ChevronLeft, ImagePlus, type LucideIcon, Star, X } from 'lucide-react';
import { useState } from 'react';
import { MAX_PHOTOS_PER_LISTING } from '#domain/limits.ts';
import { photoUrl } from '#domain/photos/photo.ts';
import { useLocalPhoto } from '#src/data/use-local-photo.ts';
import { Badge } from '#src/ui/badge.tsx';
import { IconButton } from '#src/ui/button.tsx';
import { classNames } from '#src/ui/class-names.ts';
import { Notice } from '#src/ui/notice.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './photo-picker.module.css';
import type { usePhotoAdding } from './use-photo-adding.ts';

interface Props {
  photos: string[];
  adding: ReturnType<typeof usePhotoAdding>;
  onChange(photos: string[]): void;
}

export function PhotoPicker({ photos, adding, onChange }: Props) {
  const t = useText();
  const without = (id: string) => photos.filter((other) => other !== id);
  const moveTo = (id: string, index: number) => onChange(without(id).toSpliced(index, 0, id));

  return (
    <>
      <ul className={styles.grid}>
        {photos.map((id, index) => {
          const number = { number: index + 1 };
          return (
            <li key={id} className={styles.tile}>
              <Thumbnail id={id} alt={t('sell.photos.photo', number)} />
              <IconButton
                className={classNames(styles.tool, styles.remove)}
                icon={X}
                label={t('sell.photos.remove', number)}
                onClick={() => onChange(without(id))}
              />
              <div className={styles.order}>
                {index === 0 ? (
                  <Badge tone="info">{t('sell.photos.cover')}</Badge>
                ) : (
                  <>
                    <IconButton
                      className={styles.tool}
                      icon={ChevronLeft}
                      label={t('sell.photos.earlier', number)}
                      onClick={() => moveTo(id, index - 1)}
                    />
                    <IconButton
                      className={styles.tool}
                      icon={Star}
                      label={t('sell.photos.makeCover', number)}
                      onClick={() => moveTo(id, 0)}
                    />
                  </>
                )}
              </div>
            </li>
          );
        })}
        {adding.waiting > 0 && (
          <li className={styles.tile}>
            <Spinner />
          </li>
        )}
      </ul>
      {photos.length + adding.waiting < MAX_PHOTOS_PER_LISTING && (
        <div className={styles.sources}>
          <Source icon={ImagePlus} label={t('sell.photos.add')} onFiles={adding.add} />
          <Source icon={Camera} label={t('sell.photos.camera')} onFiles={adding.add} camera />
        </div>
      )}
      {adding.error && <Notice tone="danger">{adding.error}</Notice>}
    </>
  );
}

export function Thumbnail({ id, alt }: { id: string; alt: string }) {
  const local = useLocalPhoto(id);
  const [failedUrl, setFailedUrl] = useState<string>();
  if (local === undefined) return null;
  const url = local ?? photoUrl(id, 400);
  // Offline, the device may hold only the ad's cover.
  if (url === failedUrl) {
    return (
      <span role="img" aria-label={alt}>
        <Photo photo={null} alt="" sizes="" className={styles.image} />
      </span>
    );
  }
  return <img className={styles.image} src={url} alt={alt} onError={() => setFailedUrl(url)} />;
}

interface SourceProps {
  icon: LucideIcon;
  label: string;
  camera?: boolean;
  onFiles(files: File[]): void;
}

function Source({ icon: Icon, label, camera, onFiles }: SourceProps) {
  return (
    <label className={classNames(styles.source, camera && styles.camera)}>
      <Icon size={28} aria-hidden />
      {label}
      <input
        className="visually-hidden"
        type="file"
        accept={camera ? 'image/*' : 'image/*,.heic,.heif'}
        multiple={!camera}
        capture={camera ? 'environment' : undefined}
        onChange={({ target }) => {
          onFiles(Array.from(target.files ?? []));
          // So that choosing the same file again is a change.
          target.value = '';
        }}
      />
    </label>
  );
}
