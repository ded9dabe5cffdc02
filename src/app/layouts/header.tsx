import { Heart, MessageCircle, Plus } from 'lucide-react';
import { Link } from 'wouter';
import { useSession } from '#src/data/session/use-session.ts';
import { SearchBox } from '#src/features/browse/search-box.tsx';
import { Avatar } from '#src/ui/avatar.tsx';
import { ButtonLink, IconLink } from '#src/ui/button.tsx';
import { classNames } from '#src/ui/class-names.ts';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { Logo } from '#src/ui/logo.tsx';
import { Popover } from '#src/ui/popover.tsx';
import { useSiteName } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import type { AppRoute } from '../routes.ts';
import { AccountMenu } from './account-menu.tsx';
import styles from './header.module.css';
import { LanguageSwitch } from './language-switch.tsx';
import { UnreadMessages } from './unread-messages.tsx';

const Bell = lazyPart(
  () => import('#src/features/notifications/bell.tsx').then((module) => module.Bell),
  ['notifications', 'alerts'],
);

export function Header({ kind, className }: { kind: AppRoute['layout']; className?: string }) {
  const t = useText();
  const { user } = useSession();
  const hasSearch = kind === 'app';
  return (
    <header className={classNames(styles.header, className)}>
      <div className={styles.bar}>
        <Link
          href="/"
          aria-label={useSiteName()}
          className={classNames(styles.brand, hasSearch && styles.compact)}
        >
          <Logo />
        </Link>
        <div className={styles.middle}>{hasSearch && <SearchBox />}</div>
        <LanguageSwitch />
        {user && <Bell fallback={<span className={styles.account} />} />}
        {kind !== 'auth' && (
          <nav aria-label={t('headers.mainMenu')} className={styles.wide}>
            {user ? (
              <>
                <IconLink href="/favourites" icon={Heart} label={t('headers.favourites')} />
                <span className={styles.messages}>
                  <IconLink href="/messages" icon={MessageCircle} label={t('headers.messages')} />
                  <UnreadMessages />
                </span>
                <Popover
                  trigger={(props) => (
                    <button
                      type="button"
                      aria-label={t('headers.account')}
                      className={styles.account}
                      {...props}
                    >
                      <Avatar user={user} size="small" />
                    </button>
                  )}
                >
                  <AccountMenu user={user} />
                </Popover>
              </>
            ) : (
              <ButtonLink href="/login" variant="ghost">
                {t('headers.logIn')}
              </ButtonLink>
            )}
            <ButtonLink href="/sell" variant="primary" icon={Plus} className={styles.sell}>
              {t('headers.sell')}
            </ButtonLink>
          </nav>
        )}
      </div>
    </header>
  );
}
