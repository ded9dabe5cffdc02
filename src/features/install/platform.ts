function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

/** iOS has no install prompt, and gives push only to an app on the home screen. */
export function needsHomeScreen(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isIpadAsMac = userAgent.includes('Macintosh') && maxTouchPoints > 1;
  return (/iPhone|iPad|iPod/.test(userAgent) || isIpadAsMac) && !isInstalled();
}
