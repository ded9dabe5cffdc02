const AFTER_LOGIN = '/browse';

export function loginPath(returnTo: string): string {
  return `/login?${new URLSearchParams({ next: returnTo })}`;
}

/** Where to go after login: the `next` parameter, as long as it stays on this site. */
export function nextPath(search: string): string {
  const next = new URLSearchParams(search).get('next') ?? '';
  // Browsers read a backslash as a slash and skip tabs and line breaks.
  return /^\/(?![/\\])/.test(next) && !/[\t\n\r]/.test(next) ? next : AFTER_LOGIN;
}
