import { X } from 'lucide-react';
import { useLocalPhoto } from '#src/data/use-local-photo.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './composer.module.css';

interface Props {
  ids: string[];
  onRemove: (id: string) => void;
}

export function AttachedPhotos({ ids, onRemove }: Props) {
  const t = useText();
  if (ids.length === 0) return null;
  return (
    <ul className={styles.photos}>
      {ids.map((id, index) => (
        <li key={id}>
          <button
            type="button"
            aria-label={t('messages.photo.remove', { number: index + 1 })}
            onClick={() => onRemove(id)}
          >
            <Thumbnail id={id} />
            <X size={20} aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}

function Thumbnail({ id }: { id: string }) {
  const url = useLocalPhoto(id);
  return url ? <img src={url} alt="" /> : null;
}
