import { useEffect, useRef } from 'react';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { saveProfile } from './save-profile.ts';
import { useSession } from './session/use-session.ts';

/** Mounted once. Saves a change of language to the account, which push and mail are worded by. */
export function useAccountLanguage(): void {
  const { locale } = useLocale();
  const { status } = useSession();
  const shown = useRef(locale);

  useEffect(() => {
    if (shown.current !== locale && status === 'signed-in') void saveProfile({ locale });
    shown.current = locale;
  }, [locale, status]);
}
