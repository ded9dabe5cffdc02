import { Plus, Store } from 'lucide-react';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function NoAdsYet() {
  const t = useText();
  return (
    <EmptyState
      icon={Store}
      title={t('browse.noAds.title')}
      action={
        <ButtonLink href="/sell" variant="primary" icon={Plus}>
          {t('browse.noAds.action')}
        </ButtonLink>
      }
    >
      {t('browse.noAds.text')}
    </EmptyState>
  );
}
