import { displayName } from '#domain/users/display-name.ts';
import { sync } from '#src/data/sync.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { blocks } from '#src/db/queries/collections.ts';
import { ErrorBoundary } from '#src/features/errors/error-boundary.tsx';
import { TaskButton } from '#src/features/forms/task-button.tsx';
import { Avatar } from '#src/ui/avatar.tsx';
import { Skeleton } from '#src/ui/skeleton.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { SettingRow, SettingRows } from './setting-row.tsx';
import styles from './settings.module.css';

/** The other settings work without the device's database, so its failure stays in here. */
export function BlockedUsers() {
  const t = useText();
  return (
    <ErrorBoundary fallback={<p className={styles.muted}>{t('error.storage_unavailable')}</p>}>
      <BlockedList />
    </ErrorBoundary>
  );
}

function BlockedList() {
  const t = useText();
  const blocked = useReplica(blocks);
  if (!blocked) return <Skeleton />;
  if (blocked.length === 0) return <p className={styles.muted}>{t('settings.blocked.none')}</p>;
  return (
    <SettingRows>
      {blocked.map(({ user }) => (
        <SettingRow
          key={user.id}
          picture={<Avatar user={user} />}
          title={<bdi>{displayName(user)}</bdi>}
          action={
            <TaskButton
              task={() => sync.perform({ type: 'setBlock', payload: { user, on: false } })}
            >
              {t('settings.blocked.unblock')}
            </TaskButton>
          }
        />
      ))}
    </SettingRows>
  );
}
