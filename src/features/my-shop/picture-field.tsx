import { Camera, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { photoUrl } from '#domain/photos/photo.ts';
import { useLocalPhoto } from '#src/data/use-local-photo.ts';
import { PhotoNotes } from '#src/features/forms/photo-notes.tsx';
import { usePhotoAdding } from '#src/features/forms/use-photo-adding.ts';
import { Button, IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './my-shop.module.css';

interface Props {
  name: 'logo' | 'cover';
  id: string | null | undefined;
  onChange(id: string | null): void;
}

export function PictureField({ name, id, onChange }: Props) {
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  const adding = usePhotoAdding({ onAdded: onChange });
  const local = useLocalPhoto(id ?? undefined);
  return (
    <fieldset className={styles.group}>
      <legend>{t(`my-shop.${name}`)}</legend>
      <div className={styles.picture}>
        {id && local !== undefined && (
          <img src={local ?? photoUrl(id, 800)} alt={t(`my-shop.${name}`)} data-picture={name} />
        )}
        <input
          ref={picker}
          type="file"
          accept="image/*,.heic,.heif"
          hidden
          onChange={({ target }) => {
            void adding.add([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        <Button
          icon={Camera}
          size="small"
          busy={adding.preparing.length > 0}
          onClick={() => picker.current?.click()}
        >
          {t(`my-shop.${name}.choose`)}
        </Button>
        {id && (
          <IconButton
            icon={Trash2}
            label={t(`my-shop.${name}.remove`)}
            onClick={() => onChange(null)}
          />
        )}
      </div>
      <PhotoNotes ids={id ? [id] : []} adding={adding} />
    </fieldset>
  );
}
