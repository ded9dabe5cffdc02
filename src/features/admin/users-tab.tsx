import { Ban, Undo2, UserCog, UserSearch } from 'lucide-react';
import { useState } from 'react';
import type { ManagedUser } from '#domain/trust/moderation.ts';
import { ROLES } from '#domain/users/roles.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { Avatar } from '#src/ui/avatar.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { classNames } from '#src/ui/class-names.ts';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Menu, MenuItem } from '#src/ui/menu.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { AdminSearch } from './admin-search.tsx';
import { Person } from './person.tsx';
import { useAdminList } from './use-admin-list.ts';

export function UsersTab() {
  const t = useText();
  const me = useSession().user;
  const isAdmin = me?.role === 'admin';
  const [q, setQ] = useState('');
  const [suspending, setSuspending] = useState<ManagedUser>();
  const list = useAdminList<ManagedUser>(`/admin/users?${new URLSearchParams({ q })}`);
  const change = ({ id }: ManagedUser, body: Partial<ManagedUser>) =>
    list.act({ method: 'PATCH', path: `/admin/users/${id}`, body });

  return (
    <Stack>
      <AdminSearch label={t('admin.users.search')} onSearch={setQ} />
      <AdminListView list={list} icon={UserSearch} empty={t('admin.users.empty')}>
        {(user) => (
          <div className={classNames(styles.summary, styles.account)}>
            <Avatar user={user} />
            <div className={styles.words}>
              <p className={styles.facts}>
                <strong>
                  <Person user={user} />
                </strong>
                {user.role !== 'user' && <Badge tone="info">{t(`admin.role.${user.role}`)}</Badge>}
                {user.suspended && <Badge tone="danger">{t('admin.users.suspended')}</Badge>}
              </p>
              <p className={styles.facts}>
                <bdi dir="ltr">{user.email}</bdi>
                <TimeAgo date={user.createdAt} />
              </p>
            </div>
            {(isAdmin || user.role === 'user') && (
              <Menu label={t('admin.users.manage', { name: user.username })}>
                {user.id !== me?.id && (
                  <MenuItem
                    icon={user.suspended ? Undo2 : Ban}
                    danger={!user.suspended}
                    onClick={() =>
                      user.suspended ? change(user, { suspended: false }) : setSuspending(user)
                    }
                  >
                    {t(user.suspended ? 'admin.users.restore' : 'admin.users.suspend')}
                  </MenuItem>
                )}
                {isAdmin &&
                  ROLES.filter((role) => role !== user.role).map((role) => (
                    <MenuItem key={role} icon={UserCog} onClick={() => change(user, { role })}>
                      {t('admin.users.giveRole', { role: t(`admin.role.${role}`) })}
                    </MenuItem>
                  ))}
              </Menu>
            )}
          </div>
        )}
      </AdminListView>
      {suspending && (
        <ConfirmDialog
          open
          danger
          title={t('admin.users.suspendName', { name: suspending.username })}
          confirmLabel={t('admin.users.suspend')}
          onClose={() => setSuspending(undefined)}
          onConfirm={() =>
            change(suspending, { suspended: true }).then(() => setSuspending(undefined))
          }
        >
          {t('admin.users.suspendHint')}
        </ConfirmDialog>
      )}
    </Stack>
  );
}
