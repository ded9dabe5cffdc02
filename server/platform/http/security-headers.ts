import type { Settings } from '../settings.ts';

/** `styleSource` admits one inline style sheet, by its hash. */
export function contentSecurityPolicy({ PUBLIC_URL }: Settings, styleSource?: string): string {
  return [
    "default-src 'self'",
    "script-src 'self'",
    styleSource ? `style-src 'self' ${styleSource}` : "style-src 'self'",
    "img-src 'self' blob: data:",
    "media-src 'self' blob:",
    // Older Safari does not count WebSockets as 'self'.
    `connect-src 'self' ${PUBLIC_URL.replace('http', 'ws')}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function securityHeaders(settings: Settings): Record<string, string> {
  return {
    'content-security-policy': contentSecurityPolicy(settings),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
    'cross-origin-opener-policy': 'same-origin',
    'permissions-policy': 'camera=(self), geolocation=(self), microphone=(self), payment=()',
    ...(settings.PUBLIC_URL.startsWith('https:') && {
      'strict-transport-security': 'max-age=31536000',
    }),
  };
}
