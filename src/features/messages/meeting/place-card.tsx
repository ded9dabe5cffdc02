import { MapPin } from 'lucide-react';
import { mapLink, type Place } from '#domain/messages/map-links.ts';
import { phoneSystem } from '#src/features/install/platform.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import styles from './meeting.module.css';

/** It draws no map, which would tell a map's provider the place before anyone asked. */
export function PlaceCard({ place }: { place: Place }) {
  const t = useText();
  const system = phoneSystem();
  return (
    <a
      className={styles.place}
      href={mapLink(place, system)}
      // An Android link goes to an app, and would leave an empty tab behind.
      target={system === 'android' ? undefined : '_blank'}
      rel="noreferrer"
    >
      <MapPin className={styles.pin} aria-hidden />
      <bdi>
        <UserText text={place.address ?? t('meeting.place.position')} />
      </bdi>
      <span className={styles.open}>{t('meeting.place.open')}</span>
    </a>
  );
}
