import { shadesOf } from '#domain/market/accent.ts';
import { DEFAULT_ACCENT } from '#domain/market/site.ts';
import { Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from '../site-admin.module.css';

interface Props {
  value: string;
  error?: string;
  onChange(accent: string): void;
}

export function AccentField({ value, error, onChange }: Props) {
  const t = useText();
  const colour = /^#[\da-f]{6}$/i.test(value) ? value : DEFAULT_ACCENT;
  return (
    <Stack>
      <TextField
        label={t('site.brand.accent')}
        hint={t('site.brand.accent.hint')}
        error={error}
        dir="ltr"
        spellCheck={false}
        value={value}
        onChange={({ target }) => onChange(target.value.trim().replace(/^(?=[\da-f]{6}$)/i, '#'))}
        end={
          <input
            type="color"
            aria-label={t('site.brand.accent.pick')}
            className={styles.picker}
            value={colour}
            onChange={({ target }) => onChange(target.value)}
          />
        }
      />
      <div className={styles.columns}>
        {(['light', 'dark'] as const).map((theme) => {
          const { accent, soft, on } = shadesOf(colour, theme);
          return (
            <p key={theme} className={styles.sample} style={{ background: soft, color: accent }}>
              {t(`site.brand.theme.${theme}`)}
              <span dir="ltr" style={{ background: accent, color: on }}>
                {accent}
              </span>
            </p>
          );
        })}
      </div>
    </Stack>
  );
}
