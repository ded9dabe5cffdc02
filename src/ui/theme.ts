import { useState } from 'react';
import { THEME_COOKIE, type Theme, themeOf } from '#domain/themes.ts';
import { readPreference, savePreference } from './preference-cookie.ts';

export function useTheme(): [Theme, (theme: Theme) => void] {
  const [theme, setTheme] = useState(() => themeOf(readPreference(THEME_COOKIE)));
  function choose(chosen: Theme) {
    savePreference(THEME_COOKIE, chosen);
    document.documentElement.dataset.theme = chosen;
    setTheme(chosen);
  }
  return [theme, choose];
}
