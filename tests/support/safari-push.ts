/**
 * Runs in Chromium's service worker, and applies Safari's rules there: a tag replaces nothing, each
 * push that shows nothing is counted against the subscription, and a declarative push gives the
 * worker only its proposed alert. `pushAsSafari` handles one push to its end.
 */
export function behaveAsSafari(): void {
  const userAgent =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
  Object.defineProperty(navigator, 'userAgent', { value: userAgent });
  const lockScreen = new Set();
  let silentPushes = 0;
  registration.getNotifications = async () => [...lockScreen];

  globalThis.pushAsSafari = async (json, { declarative = false } = {}) => {
    let shown = 0;
    const show = (alert) => {
      shown++;
      const entry = { ...alert, close: () => lockScreen.delete(entry) };
      lockScreen.add(entry);
    };
    const proposed = declarative ? JSON.parse(json).notification : undefined;
    const neverSettled = new Promise(() => {});
    registration.showNotification = async (title, options) => {
      if (declarative && !options.navigate) throw new TypeError('It needs an address to open.');
      show({ title, ...options });
      if (declarative) await neverSettled;
    };
    navigator.setAppBadge = async () => (declarative ? neverSettled : undefined);

    const work = [];
    const event = new PushEvent('push', declarative ? {} : { data: json });
    Object.defineProperty(event, 'notification', { value: proposed });
    dispatchEvent(Object.assign(event, { waitUntil: (promise) => work.push(promise) }));
    await Promise.allSettled(work);
    if (declarative && shown === 0) show(proposed);
    if (shown === 0) silentPushes++;
    const alerts = [...lockScreen].map(({ title, body, silent }) =>
      [body ?? title, silent && '(silent)'].filter(Boolean).join(' '),
    );
    return { alerts, silentPushes };
  };
}
