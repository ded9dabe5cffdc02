import type { Language, Names } from '#domain/locales.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import styles from '../site-admin.module.css';

export const LANGUAGE_NAMES: Names = { en: 'English', fr: 'Français', ar: 'العربية' };

/** The reader's language, then the two others. */
export function useLanguages(): [Language, ...Language[]] {
  const { language } = useLocale();
  return [language, ...(['fr', 'ar', 'en'] as const).filter((other) => other !== language)];
}

interface Props {
  label: string;
  hint?: string;
  value: Names;
  maxLength?: number;
  /** One language is enough. */
  required?: boolean;
  /** A sentence needs a whole line. */
  stacked?: boolean;
  onChange(names: Names): void;
}

/** One text in the three languages. */
export function NamesFields({ label, hint, value, maxLength, required, stacked, onChange }: Props) {
  const isMissing = required && !Object.values(value).some((name) => name.trim());
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      {hint && <p className={styles.quiet}>{hint}</p>}
      <div className={stacked ? styles.group : styles.columns}>
        {useLanguages().map((language, index) => (
          <TextField
            key={language}
            label={LANGUAGE_NAMES[language]}
            lang={language}
            dir={language === 'ar' ? 'rtl' : 'ltr'}
            value={value[language]}
            maxLength={maxLength}
            required={isMissing && index === 0}
            onChange={({ target }) => onChange({ ...value, [language]: target.value })}
          />
        ))}
      </div>
    </fieldset>
  );
}
