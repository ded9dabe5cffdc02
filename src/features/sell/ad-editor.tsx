import { type FormEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { findCategory } from '#domain/categories/categories.ts';
import { MAX_PHOTOS_PER_LISTING } from '#domain/limits.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { CityField } from '#src/features/forms/city-field.tsx';
import { PriceField } from '#src/features/forms/price-field.tsx';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { TextArea, TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './ad-editor.module.css';
import { readForm } from './ad-form.ts';
import { AdPreview } from './ad-preview.tsx';
import { AttributeField } from './attribute-field.tsx';
import { CategoryField } from './category-field.tsx';
import { PhotoPicker } from './photo-picker.tsx';
import { type AdDraft, useAdDraft } from './use-ad-draft.ts';
import { usePhotoAdding } from './use-photo-adding.ts';
import { UsualPrices } from './usual-prices.tsx';

interface Props {
  draftKey: string;
  first: AdDraft;
  submitLabel: string;
  /** Photos and words that another app has shared, to start from. */
  shared?: { files: File[]; text: string };
  /** Stores the ad in the outbox, and gives the path to go on to. */
  onSubmit(fields: ListingFields, base: ListingFields | undefined): Promise<string>;
}

export function AdEditor({ draftKey, first, submitLabel, shared, onSubmit }: Props) {
  const t = useText();
  const [, navigate] = useLocation();
  const element = useRef<HTMLFormElement>(null);
  const { form, base, change, drop, saveError } = useAdDraft(draftKey, first);
  const adding = usePhotoAdding(form.photos.length, change);
  const [tried, setTried] = useState(false);
  const [sending, setSending] = useState(false);
  const [discarding, setDiscarding] = useState(false);
  const [failure, setFailure] = useState<string>();

  const takeIn = useEffectEvent(({ text, files }: NonNullable<Props['shared']>) => {
    change(({ title }) => ({ title: title || text }));
    void adding.add(files);
  });
  useEffect(() => {
    if (shared) takeIn(shared);
  }, [shared]);

  const { fields, problems } = readForm(form);
  const errorOf = (name: string) => {
    const problem = tried ? problems[name] : undefined;
    return problem && t(`field.${problem.code}`, problem.values);
  };
  // A top-level category has the attributes of all its children: too many to ask for.
  const category = findCategory(form.category);
  const attributes = (category?.attributes ?? []).filter(
    ({ id }) => category?.parentId || id in form.attributes,
  );

  async function leave(work: Promise<string>) {
    setSending(true);
    try {
      const path = await work;
      await drop();
      navigate(path, { replace: true });
    } catch (error) {
      setFailure((error as Error).message);
      setSending(false);
    }
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (sending || adding.waiting > 0) return;
    if (fields) return void leave(onSubmit(fields, base));
    flushSync(() => setTried(true));
    element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  return (
    <form ref={element} className={styles.form} noValidate onSubmit={submit}>
      <Section
        card
        title={t('sell.photos')}
        description={t('sell.photos.hint', { max: MAX_PHOTOS_PER_LISTING })}
      >
        <PhotoPicker
          photos={form.photos}
          adding={adding}
          onChange={(photos) => change({ photos })}
        />
      </Section>

      <Section card title={t('sell.essentials')}>
        <TextField
          label={t('sell.adTitle')}
          name="title"
          autoComplete="off"
          placeholder={t('sell.adTitle.example')}
          value={form.title}
          error={errorOf('title')}
          onChange={(event) => change({ title: event.target.value })}
        />
        <CategoryField form={form} change={change} error={errorOf('category')} />
        <PriceField
          label={t('sell.price')}
          value={form.price}
          emptyHint={t('sell.price.hint')}
          showProblem={tried}
          onChange={(price) => change({ price })}
        >
          <UsualPrices form={form} />
        </PriceField>
        <CityField
          value={form.city}
          error={errorOf('city')}
          onChange={(city) => change({ city })}
        />
      </Section>

      <Section card title={t('sell.details')} description={t('sell.details.hint')}>
        {attributes.length > 0 && (
          <div className={styles.attributes}>
            {attributes.map((attribute) => (
              <AttributeField
                key={attribute.id}
                attribute={attribute}
                value={form.attributes[attribute.id] ?? ''}
                hasProblem={Boolean(errorOf(`attributes.${attribute.id}`))}
                onChange={(value) =>
                  change({ attributes: { ...form.attributes, [attribute.id]: value } })
                }
              />
            ))}
          </div>
        )}
        <TextArea
          label={t('sell.description')}
          name="description"
          value={form.description}
          error={errorOf('description')}
          onChange={(event) => change({ description: event.target.value })}
        />
      </Section>

      <div className={styles.beside}>
        <AdPreview form={form} />
      </div>

      <div className={styles.actions}>
        {(failure ?? saveError) && <Notice tone="danger">{failure ?? saveError}</Notice>}
        <Button variant="ghost" onClick={() => setDiscarding(true)}>
          {t('sell.discard')}
        </Button>
        <Button type="submit" variant="primary" size="large" busy={sending || adding.waiting > 0}>
          {submitLabel}
        </Button>
      </div>
      <ConfirmDialog
        open={discarding}
        danger
        title={t('sell.discard.question')}
        confirmLabel={t('sell.discard')}
        onConfirm={() => leave(Promise.resolve('/dashboard'))}
        onClose={() => setDiscarding(false)}
      />
    </form>
  );
}
