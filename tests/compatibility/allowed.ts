// What the build may hold although an old browser lacks it. Before adding a name, make sure that
// the code tests for the feature and works without it.

/** Our own code tests for these, or reaches them only through one that it has tested for. */
export const GUARDED = Object.values({
  push: [
    ...['Notification', 'Notification.permission', 'Notification.requestPermission'],
    ...['.showNotification', '.getNotifications', '.setAppBadge', '.clearAppBadge'],
    ...['navigator.setAppBadge', 'navigator.clearAppBadge'],
  ],
  backgroundSync: ['.sync', 'navigator.permissions'],
  photos: ['OffscreenCanvas'],
  pages: ['.togglePopover', '.checkVisibility', 'requestIdleCallback'],
}).flat();

/** Members of our own or libraries' objects, which share a name with something new in browsers. */
export const NAMESAKES = ['.toArray', '.toHex', '.handle', '.union', '.take'];

/** Libraries test for these, reach them only for options that we do not use, or have a namesake. */
export const IN_LIBRARIES = Object.values({
  dexie: ['setImmediate', '.setImmediate', '.withResolvers', 'navigator.userAgentData'],
  'engine.io-client': ['WebTransport'],
  lamejs: ['.xr'],
  react: [
    ...['.animation', '.delay', '.displayName', '.startViewTransition', '.transferSize'],
    ...['navigation', 'navigator.connection'],
  ],
  'react-intl': ['Intl.DurationFormat'],
  zod: ['Error.captureStackTrace', 'URL.canParse'],
}).flat();

/** A browser skips these, and the page is as usable without them. */
export const STYLE_REFINEMENTS = [
  ...['cursor', 'resize', 'scrollbar-width', 'text-wrap', 'overflow-anchor'],
  ...['overscroll-behavior', 'overscroll-behavior-x', '(scripting)'],
  // MDN dates these for flex boxes. We use them on grids, which have always had them.
  ...['align-content: start', 'place-items: start'],
];
