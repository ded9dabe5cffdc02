import { House, type LucideIcon, MessageCircle, Plus, Search, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { STAR_PATH } from '#domain/market/logo-mark.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { classNames } from '#src/ui/class-names.ts';
import { Popover } from '#src/ui/popover.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AccountMenu } from './account-menu.tsx';
import styles from './bottom-bar.module.css';
import { UnreadMessages } from './unread-messages.tsx';

export function BottomBar({ className }: { className?: string }) {
  const t = useText();
  const { user } = useSession();
  return (
    <nav aria-label={t('headers.mainMenu')} className={classNames(styles.bar, className)}>
      <Tab href="/" icon={House} label={t('headers.home')} />
      <Tab href="/browse" icon={Search} label={t('headers.browse')} />
      <Link href="/sell" className={classNames(styles.tab, styles.sell)}>
        <span className={styles.star} aria-hidden>
          <svg viewBox="0 0 48 48" aria-hidden="true">
            <path d={STAR_PATH} />
          </svg>
          <Plus />
        </span>
        {t('headers.sell')}
      </Link>
      <Tab
        href="/messages"
        icon={MessageCircle}
        label={t('headers.messages')}
        badge={user && <UnreadMessages />}
      />
      {user ? (
        <Popover
          trigger={(props) => (
            <button type="button" className={styles.tab} {...props}>
              <UserRound aria-hidden />
              {t('headers.account')}
            </button>
          )}
        >
          <AccountMenu user={user} />
        </Popover>
      ) : (
        <Tab href="/login" icon={UserRound} label={t('headers.logIn')} />
      )}
    </nav>
  );
}

interface TabProps {
  href: string;
  icon: LucideIcon;
  label: string;
  badge?: ReactNode;
}

function Tab({ href, icon: Icon, label, badge }: TabProps) {
  const [path] = useLocation();
  return (
    <Link href={href} className={styles.tab} aria-current={path === href ? 'page' : undefined}>
      <Icon aria-hidden />
      {label}
      {badge && <span className={styles.badge}>{badge}</span>}
    </Link>
  );
}
