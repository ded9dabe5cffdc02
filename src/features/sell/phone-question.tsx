import type { ProfileChanges } from '#domain/users/account-input.ts';
import { PhoneWaysField } from '#src/features/forms/phone-ways-field.tsx';
import { Section } from '#src/ui/card.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export type PhoneAnswer = Pick<ProfileChanges, 'phone' | 'showPhone' | 'phoneChoices'>;

interface Props {
  /** The account's number for buyers. */
  phone: string | null;
  answer: PhoneAnswer;
  onChange(answer: PhoneAnswer): void;
}

/** Asked with the first ad. The answer goes to the profile, and holds for all the seller's ads. */
export function PhoneQuestion({ phone, answer, onChange }: Props) {
  const t = useText();
  return (
    <Section card title={t('phone-ways.question')} description={t('sell.phone.hint')}>
      <PhoneWaysField
        value={answer.phoneChoices ?? null}
        onChange={(ways) => onChange(ways.showPhone ? { ...answer, ...ways } : ways)}
      />
      {answer.showPhone && (
        <TextField
          label={t('sell.phone.number')}
          type="tel"
          autoComplete="tel"
          value={answer.phone ?? phone ?? ''}
          onChange={({ target }) => onChange({ ...answer, phone: target.value })}
        />
      )}
    </Section>
  );
}
