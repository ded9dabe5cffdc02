function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

export function phoneSystem(): 'android' | 'ios' | undefined {
  const { userAgent, maxTouchPoints } = navigator;
  const isIpadAsMac = userAgent.includes('Macintosh') && maxTouchPoints > 1;
  if (/iPhone|iPad|iPod/.test(userAgent) || isIpadAsMac) return 'ios';
  return userAgent.includes('Android') ? 'android' : undefined;
}

/** iOS has no install prompt, and gives push only to an app on the home screen. */
export function needsHomeScreen(): boolean {
  return phoneSystem() === 'ios' && !isInstalled();
}

/** Safari, and every browser on iOS, erases a site's storage after seven days without a visit. */
export function erasesIdleStorage(): boolean {
  return needsHomeScreen() || (navigator.vendor.startsWith('Apple') && !isInstalled());
}
