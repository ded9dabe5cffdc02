import { useEffect, useSyncExternalStore } from 'react';
import { SHARED } from '#domain/push/worker-messages.ts';
import { PHOTO_CACHE } from '#domain/storage-keys.ts';
import { onAuthChange } from '#src/data/session/session.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { useCountVisit } from '#src/data/use-count-visit.ts';
import { ErasureWarning } from '#src/features/install/erasure-warning.tsx';
import { followSite } from '#src/features/install/follow-site.ts';
import { InstallOffer } from '#src/features/install/install-offer.tsx';
import { erasesIdleStorage } from '#src/features/install/platform.ts';
import { serviceWorker, updateWaits } from '#src/features/install/service-worker-link.ts';
import { UpdateOffer } from '#src/features/install/update-offer.tsx';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { useSite } from '#src/ui/site.ts';

const Alerts = lazyPart(
  () => import('#src/features/push/alerts.tsx').then((module) => module.Alerts),
  ['alerts'],
);

const KeptPhotos = lazyPart(() =>
  import('#src/data/kept-photos.ts').then((module) => module.KeptPhotos),
);

function forgetPhotos(): void {
  if (!('caches' in window)) return;
  for (const name of [PHOTO_CACHE, SHARED.cache]) caches.delete(name).catch(console.warn);
}

/** Mounted once: the service worker, the offers to install and update, and a user's alerts. */
export function DeviceFeatures() {
  const { user } = useSession();
  const hasUpdate = useSyncExternalStore(updateWaits.subscribe, updateWaits.get);

  useEffect(() => {
    void serviceWorker();
    // A first install that the network cut short resumes.
    addEventListener('online', serviceWorker);
    return () => removeEventListener('online', serviceWorker);
  }, []);
  useCountVisit();
  const { version } = useSite();
  useEffect(() => followSite(version), [version]);
  useEffect(() => onAuthChange((_, reason) => reason === 'logout' && forgetPhotos()), []);

  const install =
    user && erasesIdleStorage() ? (
      <ErasureWarning otherwise={<InstallOffer />} />
    ) : (
      <InstallOffer />
    );
  return (
    <>
      {user && <Alerts key={user.id} user={user} />}
      {user && <KeptPhotos />}
      {hasUpdate ? <UpdateOffer /> : install}
    </>
  );
}
