import { Checkbox } from '#src/ui/checkbox.tsx';
import { Select } from '#src/ui/select.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { NamesFields } from '../editing/names-fields.tsx';
import { NumberField } from '../editing/number-field.tsx';
import styles from '../site-admin.module.css';
import type { AttributeDraft } from './attribute-draft.ts';
import { OptionsField } from './options-field.tsx';

const KINDS = ['choice', 'number', 'text', 'boolean'] as const;
const DECIMALS = [0, 1, 2];

interface Props {
  value: AttributeDraft;
  set(changes: Partial<AttributeDraft>): void;
}

export function AttributeFields({ value, set }: Props) {
  const t = useText();
  const { kind } = value;
  return (
    <Stack className={styles.opened}>
      <NamesFields
        label={t('site.field.name')}
        required
        value={value.names}
        onChange={(names) => set({ names })}
      />
      {/* Ads hold values of the kind that a saved field has. */}
      {!value.id && (
        <Select
          label={t('site.field.kind')}
          value={kind}
          onChange={({ target }) => set({ kind: KINDS[target.selectedIndex] })}
        >
          {KINDS.map((each) => (
            <option key={each} value={each}>
              {t(`site.field.kind.${each}`)}
            </option>
          ))}
        </Select>
      )}
      {kind === 'choice' && (
        <OptionsField value={value.options} onChange={(options) => set({ options })} />
      )}
      {kind === 'number' && (
        <>
          <NamesFields
            label={t('site.field.unit')}
            value={value.unit}
            onChange={(unit) => set({ unit })}
          />
          <div className={styles.columns}>
            <NumberField
              label={t('site.field.min')}
              required
              min={0}
              value={value.min}
              onChange={(min) => set({ min })}
            />
            <NumberField
              label={t('site.field.max')}
              required
              min={value.min ?? undefined}
              value={value.max}
              onChange={(max) => set({ max })}
            />
            <Select
              label={t('site.field.decimals')}
              value={value.decimals}
              onChange={({ target }) => set({ decimals: Number(target.value) })}
            >
              {DECIMALS.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </Select>
          </div>
        </>
      )}
      {kind === 'text' && (
        <NumberField
          label={t('site.field.maxLength')}
          required
          min={1}
          max={100}
          step={1}
          value={value.maxLength}
          onChange={(maxLength) => set({ maxLength })}
        />
      )}
      <Checkbox
        label={t('site.field.onCard')}
        checked={value.onCard}
        onChange={({ target }) => set({ onCard: target.checked })}
      />
    </Stack>
  );
}
