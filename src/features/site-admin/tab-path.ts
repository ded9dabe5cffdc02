export type SiteTab =
  'start' | 'brand' | 'pages' | 'announcement' | 'categories' | 'places' | 'promotion';

export function tabPath(tab: SiteTab, more: Record<string, string> = {}): string {
  return `/admin/site?${new URLSearchParams({ tab, ...more })}`;
}
