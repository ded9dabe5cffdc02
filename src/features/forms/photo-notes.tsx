import { X } from 'lucide-react';
import { useLacksPreview } from '#src/data/use-local-photo.ts';
import { IconButton } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './photo-notes.module.css';
import type { PhotoAdding } from './use-photo-adding.ts';

interface Props {
  ids: string[];
  adding: PhotoAdding;
}

/** Says which files were refused and why, and explains a blank photo, where tiles are too small to. */
export function PhotoNotes({ ids, adding }: Props) {
  const t = useText();
  return (
    <div className={styles.notes}>
      {ids.map((id, index) => (
        <NoPreview key={id} id={id} number={ids.length > 1 ? index + 1 : undefined} />
      ))}
      {adding.refused.map(({ key, name, problem }) => (
        <Notice
          key={key}
          tone="danger"
          title={name}
          action={
            <IconButton
              icon={X}
              label={t('photos.dismiss', { name })}
              onClick={() => adding.dismiss(key)}
            />
          }
        >
          {problem}
        </Notice>
      ))}
    </div>
  );
}

function NoPreview({ id, number }: { id: string; number?: number }) {
  const t = useText();
  if (!useLacksPreview(id)) return null;
  const title = number ? t('photos.numbered', { number }) : undefined;
  return <Notice title={title}>{t('photos.noPreview')}</Notice>;
}
