import { Link } from 'wouter';
import type { PublicUser } from '#domain/users/user.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './admin.module.css';

export function Person({ user }: { user: PublicUser }) {
  const t = useText();
  if (user.deleted) return <span>{t('ui.deletedUser')}</span>;
  return (
    <Link className={styles.person} href={`/sellers/${user.id}`}>
      <bdi>{user.username}</bdi>
    </Link>
  );
}
