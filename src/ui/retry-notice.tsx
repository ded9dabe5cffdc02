import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { useText } from './texts/use-text.ts';

/** A part of a page that could not load. */
export function RetryNotice({ message, retry }: { message: string | undefined; retry(): void }) {
  const t = useText();
  const action = (
    <Button size="small" onClick={retry}>
      {t('ui.retry')}
    </Button>
  );
  return (
    <Notice tone="warning" title={t('ui.errorPage.notLoaded')} action={action}>
      {message}
    </Notice>
  );
}
