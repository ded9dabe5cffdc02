import { Heart } from 'lucide-react';
import type { Listing } from '#domain/listings/listing.ts';
import { hasPublicPage } from '#domain/listings/listing-status.ts';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { sync } from '#src/data/sync.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { IconButton } from '#src/ui/button.tsx';
import { classNames } from '#src/ui/class-names.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './favourite-button.module.css';

export function FavouriteButton({ listing, className }: { listing: Listing; className?: string }) {
  const t = useText();
  const { user } = useSession();
  const asMember = useMemberAction();
  const isOn = useDeviceQuery('favourites')?.some(({ id }) => id === listing.id) ?? false;
  if (user?.id === listing.seller.id || !(isOn || hasPublicPage(listing.status))) return null;
  const set = (on: boolean) => sync.perform({ type: 'setFavourite', payload: { listing, on } });
  return (
    <IconButton
      icon={Heart}
      label={t('listing.favourite', { title: listing.title })}
      aria-pressed={isOn}
      className={classNames(styles.heart, className)}
      onClick={() =>
        asMember(() => set(!isOn), {
          afterLogin: ({ id }) => id !== listing.seller.id && set(true),
        })
      }
    />
  );
}
