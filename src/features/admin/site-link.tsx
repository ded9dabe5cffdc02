import { Store } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Checklist } from '#domain/market/site-input.ts';
import { request } from '#src/data/request.ts';
import { CountBadge } from '#src/ui/badge.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

/** An admin's way to the site's settings, which also says how much of the checklist is left. */
export function SiteLink() {
  const t = useText();
  const [count, setCount] = useState(0);
  useEffect(() => {
    request<Checklist>({ method: 'GET', path: '/admin/site/checklist' }).then(
      ({ data }) => setCount(data.filter(({ state }) => state === 'open').length),
      console.warn,
    );
  }, []);

  return (
    <ButtonLink href="/admin/site" icon={Store}>
      {t('admin.site')}
      <CountBadge count={count} label={t('admin.site.left', { count })} />
    </ButtonLink>
  );
}
