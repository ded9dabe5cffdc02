import { Camera, ChevronLeft, ImagePlus, type LucideIcon, Star, X } from 'lucide-react';
import { useState } from 'react';
import { MAX_PHOTOS_PER_LISTING } from '#domain/limits.ts';
import { photoUrl } from '#domain/photos/photo.ts';
import { spliced } from '#domain/spliced.ts';
import { useLacksPreview, useLocalPhoto } from '#src/data/use-local-photo.ts';
import type { PhotoAdding } from '#src/features/forms/use-photo-adding.ts';
import { Badge } from '#src/ui/badge.tsx';
import { IconButton } from '#src/ui/button.tsx';
import { classNames } from '#src/ui/class-names.ts';
import { Photo } from '#src/ui/photo.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './photo-picker.module.css';

interface Props {
  photos: string[];
  adding: PhotoAdding;
  onFiles(files: File[]): void;
  onChange(photos: string[]): void;
}

export function PhotoPicker({ photos, adding, onFiles, onChange }: Props) {
  const t = useText();
  const without = (id: string) => photos.filter((other) => other !== id);
  const moveTo = (id: string, index: number) => onChange(spliced(without(id), index, 0, id));

  return (
    <>
      <ul className={styles.grid}>
        {photos.map((id, index) => {
          const number = { number: index + 1 };
          return (
            <li key={id} className={styles.tile}>
              <Picture id={id} alt={t('sell.photos.photo', number)} />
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
        {adding.preparing.map(({ key }) => (
          <li key={key} className={styles.tile}>
            <Spinner />
          </li>
        ))}
        {adding.refused.map(({ key, name, problem }) => (
          <li key={key} className={classNames(styles.tile, styles.refused)}>
            <p role="alert" className={styles.note}>
              <strong dir="auto">{name}</strong>
              {problem}
            </p>
            <IconButton
              className={classNames(styles.tool, styles.remove)}
              icon={X}
              label={t('photos.dismiss', { name })}
              onClick={() => adding.dismiss(key)}
            />
          </li>
        ))}
      </ul>
      {photos.length + adding.preparing.length < MAX_PHOTOS_PER_LISTING && (
        <div className={styles.sources}>
          <Source icon={ImagePlus} label={t('sell.photos.add')} onFiles={onFiles} />
          <Source icon={Camera} label={t('sell.photos.camera')} onFiles={onFiles} camera />
        </div>
      )}
    </>
  );
}

function Picture({ id, alt }: { id: string; alt: string }) {
  const t = useText();
  if (!useLacksPreview(id)) return <Thumbnail id={id} alt={alt} />;
  return (
    <p role="status" className={styles.note}>
      {t('photos.noPreview')}
    </p>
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
