import {
  Ban,
  CalendarDays,
  Flag,
  MailCheck,
  MapPin,
  Timer,
  UserCheck,
  UserPlus,
} from 'lucide-react';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { findPlace } from '#domain/market/places.ts';
import type { Seller } from '#domain/trust/seller.ts';
import { displayName } from '#domain/users/display-name.ts';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { sync } from '#src/data/sync.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { ReportDialog } from '#src/features/reports/report-dialog.tsx';
import { Avatar } from '#src/ui/avatar.tsx';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { Card } from '#src/ui/card.tsx';
import { Menu, MenuItem } from '#src/ui/menu.tsx';
import { Stars } from '#src/ui/stars.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './seller.module.css';

const HOUR_MINUTES = 60;
const DAY_MINUTES = 24 * HOUR_MINUTES;

function roundedUp(minutes: number) {
  if (minutes < HOUR_MINUTES) return { unit: 'minute', count: minutes };
  if (minutes < DAY_MINUTES) return { unit: 'hour', count: Math.ceil(minutes / HOUR_MINUTES) };
  return { unit: 'day', count: Math.ceil(minutes / DAY_MINUTES) };
}

export function SellerHeader({ seller }: { seller: Seller }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const { formatDate, formatNumber } = useIntl();
  const isMe = useSession().user?.id === seller.id;
  const date = formatDate(seller.memberSince, { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const reply = seller.replyMinutes !== null && roundedUp(seller.replyMinutes);
  const time =
    reply && formatNumber(reply.count, { style: 'unit', unit: reply.unit, unitDisplay: 'long' });
  const facts = [
    { Icon: MapPin, text: findPlace(market, seller.city ?? '')?.names[language] },
    { Icon: CalendarDays, text: t('listing.memberSince', { date }) },
    { Icon: Timer, text: time && t('seller.replyTime', { time }) },
    { Icon: MailCheck, text: seller.emailConfirmed && t('seller.emailConfirmed') },
  ].filter(({ text }) => text);

  return (
    <Card className={styles.header}>
      <Avatar user={seller} size="large" />
      <div className={styles.name}>
        <h1>
          <bdi>{displayName(seller)}</bdi>
        </h1>
        {seller.rating !== null && (
          <p className={styles.rating}>
            <Stars rating={seller.rating} />
            <span aria-hidden>{formatNumber(seller.rating, { maximumFractionDigits: 1 })}</span>
          </p>
        )}
      </div>
      <ul className={styles.facts}>
        {facts.map(({ Icon, text }) => (
          <li key={String(text)} suppressHydrationWarning>
            <Icon size={18} aria-hidden />
            {text}
          </li>
        ))}
      </ul>
      <div className={styles.actions}>
        {isMe ? (
          <ButtonLink href="/profile">{t('seller.editProfile')}</ButtonLink>
        ) : (
          <SellerActions seller={seller} />
        )}
      </div>
    </Card>
  );
}

function SellerActions({ seller: { id, username, name, avatar, deleted } }: { seller: Seller }) {
  const t = useText();
  const asMember = useMemberAction();
  const [reporting, setReporting] = useState(false);
  const isFollowed = useDeviceQuery('follows')?.some((follow) => follow.id === id);
  const isBlocked = useDeviceQuery('blocks')?.some((block) => block.id === id);
  const user = { id, username, name, avatar, deleted };

  function set(type: 'setFollow' | 'setBlock', on: boolean) {
    const change = () => sync.perform({ type, payload: { user, on } });
    return asMember(change, { afterLogin: (member) => member.id !== id && change() });
  }

  return (
    <>
      <Button
        variant={isFollowed ? 'secondary' : 'primary'}
        icon={isFollowed ? UserCheck : UserPlus}
        onClick={() => set('setFollow', !isFollowed)}
      >
        {t(isFollowed ? 'seller.unfollow' : 'seller.follow')}
      </Button>
      <Menu label={t('seller.more')}>
        <MenuItem icon={Ban} onClick={() => set('setBlock', !isBlocked)}>
          {t(isBlocked ? 'seller.unblock' : 'seller.block')}
        </MenuItem>
        <MenuItem icon={Flag} onClick={() => asMember(() => setReporting(true))}>
          {t('seller.report')}
        </MenuItem>
      </Menu>
      {reporting && (
        <ReportDialog subject="user" subjectId={id} onClose={() => setReporting(false)} />
      )}
    </>
  );
}
