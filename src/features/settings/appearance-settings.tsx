import { Moon, Sun, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { LOCALES } from '#domain/locales.ts';
import { THEMES } from '#domain/themes.ts';
import { LOCALE_NAMES, useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useTheme } from '#src/ui/theme.ts';
import styles from './appearance-settings.module.css';

const THEME_ICONS = {
  system: <SunMoon size={20} />,
  light: <Sun size={20} />,
  dark: <Moon size={20} />,
};

export function AppearanceSettings() {
  const t = useText();
  const { locale, setLocale } = useLocale();
  const [theme, setTheme] = useTheme();
  return (
    <>
      <Tiles name="language" values={LOCALES} chosen={locale} onChoose={setLocale}>
        {(value) => <span lang={value}>{LOCALE_NAMES[value]}</span>}
      </Tiles>
      <Tiles name="theme" values={THEMES} chosen={theme} onChoose={setTheme}>
        {(value) => (
          <>
            {THEME_ICONS[value]}
            {t(`settings.theme.${value}`)}
          </>
        )}
      </Tiles>
    </>
  );
}

interface TilesProps<Value> {
  name: 'language' | 'theme';
  values: readonly Value[];
  chosen: Value;
  onChoose(value: Value): void;
  children(value: Value): ReactNode;
}

function Tiles<Value extends string>(props: TilesProps<Value>) {
  const { name, values, chosen, onChoose, children } = props;
  const t = useText();
  return (
    <fieldset className={styles.tiles}>
      <legend>{t(`settings.appearance.${name}`)}</legend>
      {values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {children(value)}
        </label>
      ))}
    </fieldset>
  );
}
