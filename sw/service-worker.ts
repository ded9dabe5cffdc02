import { clientsClaim } from 'workbox-core';
import { setCatchHandler } from 'workbox-routing';
import { SITE_CHANGED, TAKE_OVER } from '#domain/push/worker-messages.ts';
import { OUTBOX_SYNC_TAG } from '#domain/storage-keys.ts';
import { fetchVoicesInBackground, sendOutboxInBackground } from '#workers/outbox/background.ts';
import { dropOtherVersions, precache } from './app-files.ts';
import { routeAppFiles } from './app-routes.ts';
import { openAlert } from './open-alert.ts';
import { routePhotos } from './photo-route.ts';
import { receivePush } from './receive-push.ts';
import { renewSubscription } from './renew-subscription.ts';
import { scope } from './scope.ts';
import { routeShares } from './share-route.ts';
import { keepSiteFiles, refreshSite, routeSiteFiles } from './site-files.ts';

const VERSIONS_KEPT_FOR_OPEN_TABS = 3;

scope.addEventListener('install', (event) => event.waitUntil(precache().then(keepSiteFiles)));
scope.addEventListener('activate', (event) =>
  event.waitUntil(dropOtherVersions({ keep: VERSIONS_KEPT_FOR_OPEN_TABS })),
);
scope.addEventListener('message', (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(scope.skipWaiting());
  if (event.data === SITE_CHANGED) event.waitUntil(refreshSite().catch(console.warn));
});
clientsClaim();

// No route matches /api, so nothing private is ever cached.
routeAppFiles();
routeSiteFiles();
routePhotos();
routeShares();
// Broken storage must not stand between a page and the network.
setCatchHandler(({ request }) => fetch(request));

/** A push leaves a delivery receipt in the outbox, and a tap a read mark. */
const sendReceipts = () => sendOutboxInBackground().catch(console.warn);
const fetchVoices = () => fetchVoicesInBackground().catch(console.warn);

scope.addEventListener('push', (event) => {
  const received = receivePush(event);
  // A declarative alert is shown only when the event ends, so it must not wait for the network.
  event.waitUntil(event.notification ? received : received.then(sendReceipts).then(fetchVoices));
});
scope.addEventListener('notificationclick', (event) =>
  event.waitUntil(openAlert(event.notification).then(sendReceipts)),
);
scope.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renewSubscription()));
// It rejects while something still waits, which makes the browser try again later.
scope.addEventListener('sync', (event) => {
  if (event.tag === OUTBOX_SYNC_TAG) event.waitUntil(sendOutboxInBackground());
});
