import { Clock, MapPin, Pencil } from 'lucide-react';
import { type OpeningPeriod, WEEKDAYS, weekdayName } from '#domain/shops/opening-hours.ts';
import type { Storefront } from '#domain/trust/seller.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { CallButtons } from '#src/features/call/call-buttons.tsx';
import { Avatar } from '#src/ui/avatar.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { Card } from '#src/ui/card.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { SellerActions, SellerFacts, SellerName } from './seller-header.tsx';
import styles from './shop.module.css';

export const storefrontApiPath = (handle: string) => `/shops/${encodeURIComponent(handle)}`;

export function ShopHeader({ shop }: { shop: Storefront }) {
  const t = useText();
  const { name, logo, cover, description, address, hours, seller, phoneWays } = shop;
  const isMine = useSession().user?.id === seller.id;
  return (
    <Card className={styles.header}>
      {cover && <Photo photo={cover} alt="" sizes="100vw" priority className={styles.cover} />}
      <div className={styles.identity}>
        <Avatar user={{ ...seller, name, avatar: logo }} size="large" />
        <SellerName seller={seller} name={name} />
      </div>
      <div className={styles.actions}>
        {isMine ? (
          <ButtonLink href="/my-shop" icon={Pencil}>
            {t('shop.edit')}
          </ButtonLink>
        ) : (
          <>
            {phoneWays && (
              <div className={styles.calls}>
                <CallButtons
                  path={storefrontApiPath(shop.handle)}
                  title={name}
                  greeting="shop.greeting"
                  ways={phoneWays}
                />
              </div>
            )}
            <SellerActions seller={seller} onStorefront />
          </>
        )}
      </div>
      <div className={styles.about}>
        {description && (
          <p dir="auto" className={styles.description}>
            <UserText text={description} />
          </p>
        )}
        <SellerFacts seller={address ? { ...seller, city: null } : seller} />
      </div>
      <div className={styles.visit}>
        {address && (
          <p className={styles.line}>
            <MapPin size={18} aria-hidden />
            <bdi>
              <UserText text={address} />
            </bdi>
          </p>
        )}
        {hours.length > 0 && <OpeningHours hours={hours} />}
      </div>
    </Card>
  );
}

function OpeningHours({ hours }: { hours: OpeningPeriod[] }) {
  const t = useText();
  const { locale } = useLocale();
  return (
    <details>
      <summary className={styles.line}>
        <Clock size={18} aria-hidden />
        {t('shop.hours')}
      </summary>
      <dl className={styles.hours}>
        {WEEKDAYS.map((day) => {
          const periods = hours.filter((period) => period.day === day);
          return (
            <div key={day}>
              <dt>{weekdayName(day, locale)}</dt>
              <dd>
                {periods.length === 0 && t('shop.closed')}
                {periods.map(({ opens, closes }) => (
                  <span key={opens + closes} dir="ltr">{`${opens}–${closes}`}</span>
                ))}
              </dd>
            </div>
          );
        })}
      </dl>
    </details>
  );
}
