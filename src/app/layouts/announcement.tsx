import { Megaphone, X } from 'lucide-react';
import { useState } from 'react';
import { writtenText } from '#domain/market/site.ts';
import { storeKey } from '#domain/storage-keys.ts';
import { webStorage } from '#src/data/session/web-storage.ts';
import { IconButton } from '#src/ui/button.tsx';
import { useSite } from '#src/ui/site.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useHydrated } from '#src/ui/use-hydrated.ts';
import styles from './announcement.module.css';

const HIDDEN_KEY = storeKey('hidden-announcement');
const storage = webStorage('localStorage');

/** What the site's admins want everyone to know, until it ends or the reader hides it. */
export function Announcement() {
  const t = useText();
  const { language } = useLocale();
  const { announcement } = useSite();
  const hydrated = useHydrated();
  const [justHidden, setJustHidden] = useState<string>();
  if (!announcement) return null;
  const { id, texts, endsAt } = announcement;
  // The cached shell can outlive the announcement that it carries.
  const isOver = hydrated && (new Date(endsAt) <= new Date() || storage.getItem(HIDDEN_KEY) === id);
  if (isOver || justHidden === id) return null;

  function hide() {
    storage.setItem(HIDDEN_KEY, id);
    setJustHidden(id);
  }

  return (
    <section aria-label={t('headers.announcement')} className={styles.announcement}>
      <Megaphone size={20} className="mirrored" aria-hidden />
      <p dir="auto">{writtenText(texts, language)}</p>
      <IconButton icon={X} label={t('headers.hideAnnouncement')} onClick={hide} />
    </section>
  );
}
