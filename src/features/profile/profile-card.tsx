import { Camera, Store, Trash2 } from 'lucide-react';
import { type ChangeEvent, useRef } from 'react';
import { displayName } from '#domain/users/display-name.ts';
import type { User } from '#domain/users/user.ts';
import { saveProfile } from '#src/data/save-profile.ts';
import { useShownPhoto } from '#src/data/use-local-photo.ts';
import { PhotoNotes } from '#src/features/forms/photo-notes.tsx';
import { usePhotoAdding } from '#src/features/forms/use-photo-adding.ts';
import { Avatar } from '#src/ui/avatar.tsx';
import { Button, ButtonLink, IconButton } from '#src/ui/button.tsx';
import { Card } from '#src/ui/card.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './profile.module.css';

export function ProfileCard({ user }: { user: User }) {
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  const adding = usePhotoAdding({ onAdded: (id) => saveProfile({ avatar: id }) });
  const avatar = useShownPhoto(user.avatar) ?? null;

  function choosePhoto({ currentTarget: input }: ChangeEvent<HTMLInputElement>) {
    // There is one avatar, so an earlier choice's refusal no longer matters.
    for (const { key } of adding.refused) adding.dismiss(key);
    void adding.add([...(input.files ?? [])]);
    // So that the same file can be chosen again.
    input.value = '';
  }

  return (
    <Card className={styles.card}>
      <Avatar user={{ ...user, avatar }} size="large" className={styles.avatar} />
      <div>
        <h2>
          <bdi>{displayName(user)}</bdi>
        </h2>
        <p className={styles.muted}>{t('profile.since', { date: new Date(user.createdAt) })}</p>
      </div>
      <div className={styles.photoActions}>
        <input
          ref={picker}
          type="file"
          accept="image/*,.heic,.heif"
          hidden
          onChange={choosePhoto}
        />
        <Button
          icon={Camera}
          size="small"
          busy={adding.preparing.length > 0}
          onClick={() => picker.current?.click()}
        >
          {t(user.avatar ? 'profile.changePhoto' : 'profile.addPhoto')}
        </Button>
        {user.avatar && (
          <IconButton
            icon={Trash2}
            label={t('profile.removePhoto')}
            onClick={() => saveProfile({ avatar: null })}
          />
        )}
      </div>
      <PhotoNotes ids={user.avatar ? [user.avatar.id] : []} adding={adding} />
      <ButtonLink href={`/sellers/${user.id}`} icon={Store} variant="ghost" size="small">
        {t('profile.publicPage')}
      </ButtonLink>
    </Card>
  );
}
