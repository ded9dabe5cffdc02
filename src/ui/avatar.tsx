import { UserRound } from 'lucide-react';
import { photoUrl } from '#domain/photos/photo.ts';
import { displayName } from '#domain/users/display-name.ts';
import type { PublicUser } from '#domain/users/user.ts';
import styles from './avatar.module.css';
import { classNames } from './class-names.ts';
import { type Tone, toneClass } from './tone.ts';

const TONES: Tone[] = ['info', 'terracotta', 'success', 'warning'];

interface Props {
  user: Pick<PublicUser, 'username' | 'name' | 'avatar'>;
  size?: 'small' | 'medium' | 'large';
  className?: string;
}

/** Decorative: the person's name must stand beside it. Without a photo it shows their initial. */
export function Avatar({ user, size = 'medium', className }: Props) {
  // A pasted name may begin with an invisible direction mark.
  const initial = /[\p{L}\p{N}\p{So}]/u.exec(displayName(user))?.[0];
  const seed = [...user.username].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const tone = toneClass((initial && TONES[seed % TONES.length]) || 'neutral');
  const { avatar } = user;
  return (
    <span className={classNames(styles.avatar, styles[size], tone, className)} aria-hidden>
      {initial?.toUpperCase() ?? <UserRound size="55%" />}
      {avatar && (
        <img src={avatar.url.startsWith('blob:') ? avatar.url : photoUrl(avatar.id, 200)} alt="" />
      )}
    </span>
  );
}
