import { BadgeCheck, Ban, Undo2, UserCog, UserSearch } from 'lucide-react';
import { useState } from 'react';
import { SUSPENSION_REASONS, wordReason } from '#domain/listings/status-reasons.ts';
import type { ManagedUser } from '#domain/trust/moderation.ts';
import { mayManage } from '#domain/trust/suspension.ts';
import { ROLES, type Role } from '#domain/users/roles.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { ProMark } from '#src/features/ad-cards/listing-marks.tsx';
import { Avatar } from '#src/ui/avatar.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { classNames } from '#src/ui/class-names.ts';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Menu, MenuItem } from '#src/ui/menu.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { AdminSearch } from './admin-search.tsx';
import { Person } from './person.tsx';
import { ReasonDialog } from './reason-dialog.tsx';
import { useAdminList } from './use-admin-list.ts';

export function UsersTab() {
  const t = useText();
  const me = useSession().user;
  const isAdmin = me?.role === 'admin';
  const [q, setQ] = useState('');
  const [suspending, setSuspending] = useState<ManagedUser>();
  const [promoting, setPromoting] = useState<{ user: ManagedUser; role: Role }>();
  const list = useAdminList<ManagedUser>(`/admin/users?${new URLSearchParams({ q })}`);
  const change = (
    { id }: ManagedUser,
    body: { role?: Role; pro?: boolean; suspended?: boolean; reason?: string },
  ) => list.act({ method: 'PATCH', path: `/admin/users/${id}`, body });

  return (
    <Stack {...oneTap}>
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
                {user.name && <bdi>{user.name}</bdi>}
                {user.role !== 'user' && <Badge tone="info">{t(`admin.role.${user.role}`)}</Badge>}
                {user.pro && <ProMark />}
                {user.suspended && <Badge tone="danger">{t('admin.users.suspended')}</Badge>}
              </p>
              <p className={styles.facts}>
                {user.email && <bdi dir="ltr">{user.email}</bdi>}
                {user.loginPhone && <bdi dir="ltr">{user.loginPhone}</bdi>}
                {user.loginPhoneProved && (
                  <Badge tone="success">{t('admin.users.phoneProved')}</Badge>
                )}
                <TimeAgo date={user.createdAt} />
              </p>
              {user.suspensionReason && (
                <bdi className={styles.facts}>{wordReason(user.suspensionReason, t)}</bdi>
              )}
            </div>
            {(isAdmin || user.role === 'user') && (
              <Menu label={t('admin.users.manage', { name: user.username })}>
                <MenuItem icon={BadgeCheck} onClick={() => change(user, { pro: !user.pro })}>
                  {t(user.pro ? 'admin.users.removePro' : 'admin.users.grantPro')}
                </MenuItem>
                {me && mayManage(me, user) && (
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
                    <MenuItem
                      key={role}
                      icon={UserCog}
                      onClick={() => setPromoting({ user, role })}
                    >
                      {t('admin.users.giveRole', { role: t(`admin.role.${role}`) })}
                    </MenuItem>
                  ))}
              </Menu>
            )}
          </div>
        )}
      </AdminListView>
      {suspending && (
        <ReasonDialog
          title={t('admin.users.suspendName', { name: suspending.username })}
          action={t('admin.users.suspend')}
          reasons={SUSPENSION_REASONS}
          onReason={(reason) => change(suspending, { suspended: true, reason })}
          onClose={() => setSuspending(undefined)}
        >
          <p>{t('admin.users.suspendHint')}</p>
        </ReasonDialog>
      )}
      {promoting && (
        <ConfirmDialog
          open
          danger={promoting.role === 'admin'}
          title={t('admin.users.roleQuestion', { name: promoting.user.username })}
          confirmLabel={t('admin.users.giveRole', { role: t(`admin.role.${promoting.role}`) })}
          onClose={() => setPromoting(undefined)}
          onConfirm={() =>
            change(promoting.user, { role: promoting.role }).then(() => setPromoting(undefined))
          }
        >
          <p>{t(`admin.users.roleHint.${promoting.role}`)}</p>
        </ConfirmDialog>
      )}
    </Stack>
  );
}
