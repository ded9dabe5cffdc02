import { Camera, Store, Trash2 } from 'lucide-react';
import { type ChangeEvent, useRef, useState } from 'react';
import { displayName } from '#domain/users/display-name.ts';
import type { User } from '#domain/users/user.ts';
import { saveProfile } from '#src/data/save-profile.ts';
import { showFailure } from '#src/data/show-failure.ts';
import { sync } from '#src/data/sync.ts';
import { useShownPhoto } from '#src/data/use-local-photo.ts';
import { Avatar } from '#src/ui/avatar.tsx';
import { Button, ButtonLink, IconButton } from '#src/ui/button.tsx';
import { Card } from '#src/ui/card.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './profile.module.css';

export function ProfileCard({ user }: { user: User }) {
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const avatar = useShownPhoto(user.avatar) ?? null;

  async function choosePhoto({ currentTarget: input }: ChangeEvent<HTMLInputElement>) {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    await sync.addPhoto(file).then((id) => saveProfile({ avatar: id }), showFailure);
    // So that the same file can be chosen again.
    input.value = '';
    setBusy(false);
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
        <Button icon={Camera} size="small" busy={busy} onClick={() => picker.current?.click()}>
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
      <ButtonLink href={`/sellers/${user.id}`} icon={Store} variant="ghost" size="small">
        {t('profile.publicPage')}
      </ButtonLink>
    </Card>
  );
}
