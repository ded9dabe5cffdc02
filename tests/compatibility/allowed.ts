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

/** Members of libraries' objects, which share a name with something new in browsers. */
export const NAMESAKES = ['.toArray', '.toHex', '.handle', '.union', '.xr'];

/** Libraries test for these, or reach them only for options that we do not use. */
export const IN_LIBRARIES = Object.values({
  dexie: ['setImmediate', '.setImmediate', '.withResolvers', 'navigator.userAgentData'],
  'engine.io-client': ['WebTransport'],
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
  // MDN dates it for flex boxes. We use it on grids, which have always had it.
  'align-content: start',
];
