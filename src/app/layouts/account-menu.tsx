import {
  Building2,
  CircleHelp,
  Heart,
  LogOut,
  Settings,
  ShieldCheck,
  Store,
  UserRound,
  Wallet,
} from 'lucide-react';
import { displayName } from '#domain/users/display-name.ts';
import { isStaff } from '#domain/users/roles.ts';
import type { User } from '#domain/users/user.ts';
import { logOut } from '#src/data/log-out.ts';
import { Avatar } from '#src/ui/avatar.tsx';
import { MenuDivider, MenuItem, MenuLink } from '#src/ui/menu.tsx';
import { useSite } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './account-menu.module.css';

export function AccountMenu({ user }: { user: User }) {
  const t = useText();
  const { hasPromotion } = useSite();
  return (
    <>
      <div className={styles.who}>
        <Avatar user={user} />
        <div>
          <strong>
            <bdi>{displayName(user)}</bdi>
          </strong>
          <p>
            <bdi dir="ltr">{user.email || user.loginPhone}</bdi>
          </p>
        </div>
      </div>
      <MenuDivider />
      <MenuLink href="/dashboard" icon={Store}>
        {t('headers.myAds')}
      </MenuLink>
      <MenuLink href="/my-shop" icon={Building2}>
        {t('headers.myShop')}
      </MenuLink>
      {hasPromotion && (
        <MenuLink href="/wallet" icon={Wallet}>
          {t('headers.credit')}
        </MenuLink>
      )}
      <MenuLink href="/favourites" icon={Heart}>
        {t('headers.favourites')}
      </MenuLink>
      <MenuLink href="/profile" icon={UserRound}>
        {t('headers.profile')}
      </MenuLink>
      <MenuLink href="/settings" icon={Settings}>
        {t('headers.settings')}
      </MenuLink>
      {isStaff(user.role) && (
        <MenuLink href="/admin" icon={ShieldCheck}>
          {t('headers.moderation')}
        </MenuLink>
      )}
      <MenuDivider />
      <MenuLink href="/help" icon={CircleHelp}>
        {t('footer.help')}
      </MenuLink>
      <MenuItem icon={LogOut} onClick={() => logOut()}>
        {t('headers.logOut')}
      </MenuItem>
    </>
  );
}
