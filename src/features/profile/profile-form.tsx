import { useState } from 'react';
import { cityText } from '#domain/market/places.ts';
import { type ProfileChanges, profileChangesSchema } from '#domain/users/account-input.ts';
import { waysOfShowPhone } from '#domain/users/phone-ways.ts';
import type { User } from '#domain/users/user.ts';
import { sync } from '#src/data/sync.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { ofType } from '#src/db/outbox.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { CityField } from '#src/features/forms/city-field.tsx';
import { Form } from '#src/features/forms/form.tsx';
import { PhoneWaysField } from '#src/features/forms/phone-ways-field.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';

const TYPED_FIELDS = ['name', 'username', 'city', 'phone'] as const;

/** The form's changes that the server has yet to take. Only it can judge a number or a username. */
function useUnsentChanges() {
  const entries = useReplica(outbox)?.filter(ofType('updateProfile')) ?? [];
  const typed = entries.filter(({ payload }) => TYPED_FIELDS.some((name) => name in payload));
  const refused = typed.flatMap(({ id, payload, delivery }) =>
    delivery.state === 'failed' ? [{ id, payload, reason: delivery.reason }] : [],
  );
  return {
    waiting: entries.some(({ delivery }) => delivery.state !== 'failed'),
    refused: refused.at(-1),
  };
}

export function ProfileForm({ user }: { user: User }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const { online } = useConnection();
  const { waiting, refused } = useUnsentChanges();
  // Only what was touched is sent, so that another device's changes to the rest are kept.
  const [edits, setEdits] = useState<ProfileChanges>({});
  const [saved, setSaved] = useState(false);
  const payload = { ...refused?.payload, ...edits };
  const shown = { ...user, ...payload };

  const form = useForm(profileChangesSchema, async () => {
    const action = { type: 'updateProfile', payload } as const;
    if (refused) await sync.replace(refused.id, action);
    else if (Object.keys(edits).length > 0) await sync.perform(action);
    setEdits({});
    setSaved(true);
  });

  function edit(changes: ProfileChanges) {
    setEdits({ ...edits, ...changes });
    setSaved(false);
  }

  function field(name: (typeof TYPED_FIELDS)[number]) {
    const wiring = form.field(name);
    return {
      ...wiring,
      error: wiring.error ?? (name in edits ? undefined : refused?.reason.fields?.[name]),
      value: shown[name] ?? '',
      onChange: ({ target }: { target: { value: string } }) => edit({ [name]: target.value }),
    };
  }

  return (
    <Section card title={t('profile.details')} description={t('profile.detailsLead')}>
      <Form
        form={{ ...form, busy: form.busy || (saved && waiting && online) }}
        submitLabel={t('profile.save')}
      >
        <TextField
          label={t('profile.name')}
          hint={t('profile.nameHint')}
          optional
          autoComplete="name"
          {...field('name')}
        />
        <TextField
          label={t('profile.username')}
          autoComplete="nickname"
          autoCapitalize="none"
          spellCheck={false}
          {...field('username')}
        />
        <CityField
          optional
          value={edits.city ?? cityText(market, shown.city ?? '', language)}
          error={field('city').error}
          onChange={(city) => edit({ city })}
        />
        <TextField
          label={t('profile.phone')}
          hint={t('profile.phoneHint')}
          optional
          type="tel"
          autoComplete="tel"
          {...field('phone')}
        />
        <PhoneWaysField
          value={shown.phoneChoices ?? waysOfShowPhone(shown.showPhone)}
          onChange={edit}
        />
        {refused && (
          <Notice tone="danger">
            {refused.reason.fields ? t('profile.refused') : refused.reason.message}
          </Notice>
        )}
        {saved && !refused && !waiting && <Notice tone="success">{t('profile.saved')}</Notice>}
        {waiting && !online && <Notice tone="neutral">{t('profile.waiting')}</Notice>}
      </Form>
    </Section>
  );
}
