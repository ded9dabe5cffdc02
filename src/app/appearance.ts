// Built on its own as /appearance.js. The cached shell is the same for everyone, so this runs
// before its first paint to give it the chosen theme.
import { THEME_COOKIE, themeOf } from '#domain/themes.ts';
import { readPreference } from '#src/ui/preference-cookie.ts';

document.documentElement.dataset.theme = themeOf(readPreference(THEME_COOKIE));
