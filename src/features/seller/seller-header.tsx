import {
  Ban,
  CalendarDays,
  Flag,
  MailCheck,
  MapPin,
  Smartphone,
  Store,
  Timer,
  UserCheck,
  UserPlus,
} from 'lucide-react';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { findPlace } from '#domain/market/places.ts';
import { SHOP_SUBJECT_PREFIX, shopPath } from '#domain/shops/shop-links.ts';
import type { Seller } from '#domain/trust/seller.ts';
import { displayName } from '#domain/users/display-name.ts';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { sync } from '#src/data/sync.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { ProMark } from '#src/features/ad-cards/listing-marks.tsx';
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

export function SellerFacts({ seller }: { seller: Seller }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const { formatDate, formatNumber } = useIntl();
  const date = formatDate(seller.memberSince, { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const reply = seller.replyMinutes !== null && roundedUp(seller.replyMinutes);
  const time =
    reply && formatNumber(reply.count, { style: 'unit', unit: reply.unit, unitDisplay: 'long' });
  const facts = [
    { Icon: MapPin, text: findPlace(market, seller.city ?? '')?.names[language] },
    { Icon: CalendarDays, text: t('listing.memberSince', { date }) },
    { Icon: Timer, text: time && t('seller.replyTime', { time }) },
    { Icon: Smartphone, text: seller.phoneConfirmed && t('seller.phoneConfirmed') },
    { Icon: MailCheck, text: seller.emailConfirmed && t('seller.emailConfirmed') },
  ].filter(({ text }) => text);

  return (
    <ul className={styles.facts}>
      {facts.map(({ Icon, text }) => (
        <li key={String(text)} suppressHydrationWarning>
          <Icon size={18} aria-hidden />
          {text}
        </li>
      ))}
    </ul>
  );
}

export function SellerName({ seller, name }: { seller: Seller; name: string }) {
  const { formatNumber } = useIntl();
  return (
    <div className={styles.name}>
      <h1>
        <bdi>{name}</bdi>
      </h1>
      {(seller.pro || seller.rating !== null) && (
        <p className={styles.rating}>
          {seller.pro && <ProMark />}
          {seller.rating !== null && (
            <>
              <Stars rating={seller.rating} />
              <span aria-hidden>{formatNumber(seller.rating, { maximumFractionDigits: 1 })}</span>
            </>
          )}
        </p>
      )}
    </div>
  );
}

export function SellerHeader({ seller }: { seller: Seller }) {
  const t = useText();
  const isMe = useSession().user?.id === seller.id;
  return (
    <Card className={styles.header}>
      <Avatar user={seller} size="large" />
      <SellerName seller={seller} name={displayName(seller)} />
      <SellerFacts seller={seller} />
      <div className={styles.actions}>
        {seller.shop && (
          <ButtonLink href={shopPath(seller.shop.handle)} icon={Store} className={styles.shopLink}>
            {t('listing.visitShop')}
          </ButtonLink>
        )}
        {isMe ? (
          <ButtonLink href="/profile">{t('seller.editProfile')}</ButtonLink>
        ) : (
          <SellerActions seller={seller} />
        )}
      </div>
    </Card>
  );
}

/** On a storefront, the report is about the storefront. */
export function SellerActions({
  seller,
  onStorefront,
}: {
  seller: Seller;
  onStorefront?: boolean;
}) {
  const { id, username, name, avatar, deleted } = seller;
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
        variant={isFollowed || onStorefront ? 'secondary' : 'primary'}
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
          {t(onStorefront ? 'seller.reportShop' : 'seller.report')}
        </MenuItem>
      </Menu>
      {reporting && (
        <ReportDialog
          subject={onStorefront ? 'shop' : 'user'}
          subjectId={onStorefront ? SHOP_SUBJECT_PREFIX + id : id}
          onClose={() => setReporting(false)}
        />
      )}
    </>
  );
}
