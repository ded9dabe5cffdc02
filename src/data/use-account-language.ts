import { useEffect } from 'react';
import type { User } from '#domain/users/user.ts';
import { languageChosenHere, onLanguageChoice } from '#src/ui/texts/language-choice.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { saveProfile } from './save-profile.ts';
import { useSession } from './session/use-session.ts';

/** Mounted once. Saves a choice of language to the account, which push and mail are worded by. */
export function useAccountLanguage(): void {
  const { status } = useSession();
  useEffect(() => {
    if (status === 'signed-in') return onLanguageChoice((locale) => void saveProfile({ locale }));
  }, [status]);
}

/**
 * Gives what to call after signing in. A choice made on this device goes to the account, and a
 * device without one adopts the account's. A language that was only detected replaces neither.
 */
export function useLanguageAtSignIn(): (user: User) => Promise<void> {
  const { setLocale } = useLocale();
  return async (user) => {
    const locale = languageChosenHere();
    if (!locale) {
      if (user.localeChosen) await setLocale(user.locale, { adopted: true });
    } else if (locale !== user.locale || !user.localeChosen) {
      await saveProfile({ locale });
    }
  };
}
