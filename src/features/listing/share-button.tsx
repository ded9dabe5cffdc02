import { Share2 } from 'lucide-react';
import { IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';

/** The device's own share sheet where there is one, and otherwise the clipboard. */
export function ShareButton({ title }: { title: string }) {
  const t = useText();

  async function share() {
    const url = location.origin + location.pathname;
    try {
      if (navigator.share) return await navigator.share({ title, url });
      await navigator.clipboard.writeText(url);
      toast.success(t('listing.linkCopied'));
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) toast.error(t('listing.notShared'));
    }
  }

  return <IconButton icon={Share2} label={t('listing.share')} onClick={share} />;
}
