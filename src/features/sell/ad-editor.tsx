import { type FormEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { MAX_PHOTOS_PER_LISTING } from '#domain/limits.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { rentPeriodOf } from '#domain/listings/rent-period.ts';
import { attributesOf, findCategory } from '#domain/market/categories.ts';
import { PriceField } from '#src/features/forms/price-field.tsx';
import { usePhotoAdding } from '#src/features/forms/use-photo-adding.ts';
import { Button } from '#src/ui/button.tsx';
import { Card, Section } from '#src/ui/card.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { TextArea, TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './ad-editor.module.css';
import { changedFields, readForm } from './ad-form.ts';
import { AdPreview } from './ad-preview.tsx';
import { AttributeField } from './attribute-field.tsx';
import { CategoryField } from './category-field.tsx';
import { PhotoPicker } from './photo-picker.tsx';
import { PlaceFields } from './place-fields.tsx';
import { RestoredNotice } from './restored-notice.tsx';
import { type AdDraft, useAdDraft } from './use-ad-draft.ts';
import type { OwnDraft } from './use-own-draft.ts';
import { UsualPrices } from './usual-prices.tsx';

interface Props {
  draft: OwnDraft;
  /** What the form starts from when there is no saved draft. */
  fresh: AdDraft;
  submitLabel: string;
  /** Photos and words that another app has shared, to start from. */
  shared?: { files: File[]; text: string };
  /** Stores the ad in the outbox, and gives the path to go on to. */
  onSubmit(fields: ListingFields, base: ListingFields | undefined): Promise<string>;
  /** Further questions, after those about the ad. */
  children?: ReactNode;
}

/** The form of an ad. It says so when it starts from a saved draft, which can be thrown away. */
export function AdEditor({ draft, ...props }: Props) {
  const [resumes, setResumes] = useState(true);
  const shown = resumes ? draft : { key: draft.key };
  return (
    <Editor key={String(resumes)} {...props} draft={shown} onRestart={() => setResumes(false)} />
  );
}

function Editor({
  draft,
  fresh,
  submitLabel,
  shared,
  onSubmit,
  onRestart,
  children,
}: Props & { onRestart(): void }) {
  const t = useText();
  const market = useMarket();
  const [, navigate] = useLocation();
  const element = useRef<HTMLFormElement>(null);
  const { form, base, change, drop, saveError } = useAdDraft(draft.key, draft.saved ?? fresh);
  const [restored] = useState(() => changedFields(form, fresh.form));
  const adding = usePhotoAdding({
    onAdded: (id) => change(({ photos }) => ({ photos: [...photos, id] })),
    onPreparing: (preparing) => change({ preparing }),
    refusedAtFirst: () =>
      (draft.saved?.form.preparing ?? []).map((name, index) => ({
        key: String(index),
        name,
        problem: t('sell.photos.interrupted'),
      })),
  });
  const isPreparing = adding.preparing.length > 0;
  const [tried, setTried] = useState(false);
  const [sending, setSending] = useState(false);
  const [confirming, setConfirming] = useState<'discard' | 'restart'>();
  const [tooMany, setTooMany] = useState(false);
  const [failure, setFailure] = useState<string>();

  function addPhotos(files: File[]) {
    const room = Math.max(0, MAX_PHOTOS_PER_LISTING - form.photos.length - adding.preparing.length);
    setTooMany(files.length > room);
    void adding.add(files.slice(0, room));
  }

  const takeIn = useEffectEvent(({ text, files }: NonNullable<Props['shared']>) => {
    change(({ title }) => ({ title: title || text }));
    addPhotos(files);
  });
  useEffect(() => {
    if (shared) takeIn(shared);
  }, [shared]);

  const { fields, problems } = readForm(market, form);
  const errorOf = (name: string) => {
    const problem = tried ? problems[name] : undefined;
    return problem && t(`field.${problem.code}`, problem.values);
  };
  // A top-level category has the attributes of all its children: too many to ask for.
  const category = findCategory(market, form.category);
  const attributes = attributesOf(market, form.category)
    .filter(
      (each) =>
        category?.parentId ||
        category?.attributes.some(({ id }) => id === each.id) ||
        each.id in form.attributes,
    )
    .filter(({ id }) => id !== 'rentPeriod' || form.attributes[id] || rentPeriodOf(market, form));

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

  const restart = () => drop().then(onRestart, ({ message }: Error) => setFailure(message));

  function submit(event: FormEvent) {
    event.preventDefault();
    if (sending || isPreparing) return;
    if (fields) return void leave(onSubmit(fields, base));
    flushSync(() => setTried(true));
    element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  return (
    <form ref={element} className={styles.form} noValidate onSubmit={submit}>
      {restored.length > 0 && (
        <RestoredNotice
          isEdit={Boolean(base)}
          fields={restored}
          onDiscard={() => setConfirming('restart')}
        />
      )}
      <Section
        card
        title={t('sell.photos')}
        description={t('sell.photos.hint', { max: MAX_PHOTOS_PER_LISTING })}
      >
        <PhotoPicker
          photos={form.photos}
          adding={adding}
          onFiles={addPhotos}
          onChange={(photos) => change({ photos })}
        />
        {tooMany && (
          <Notice tone="danger">{t('sell.photos.tooMany', { max: MAX_PHOTOS_PER_LISTING })}</Notice>
        )}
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
        <PlaceFields {...{ form, change, errorOf }} />
      </Section>

      {attributes.length > 0 && (
        <Section card title={t('sell.details')} description={t('sell.details.hint')}>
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
        </Section>
      )}

      {/* The usual prices depend on the place and the details, so those come first. */}
      <Card>
        <Stack>
          <PriceField
            label={t('sell.price')}
            value={form.price}
            emptyHint={t('sell.price.hint')}
            showProblem={tried}
            onChange={(price) => change({ price })}
          >
            <UsualPrices form={form} />
          </PriceField>
          <TextArea
            label={t('sell.description')}
            name="description"
            optional
            rows={3}
            value={form.description}
            error={errorOf('description')}
            onChange={(event) => change({ description: event.target.value })}
          />
        </Stack>
      </Card>

      {children}

      <div className={styles.beside}>
        <AdPreview form={form} />
      </div>

      <div className={styles.actions}>
        {(failure ?? saveError) && <Notice tone="danger">{failure ?? saveError}</Notice>}
        <Button variant="ghost" onClick={() => setConfirming('discard')}>
          {t('sell.discard')}
        </Button>
        <Button type="submit" variant="primary" size="large" busy={sending || isPreparing}>
          {submitLabel}
        </Button>
      </div>
      <ConfirmDialog
        open={confirming !== undefined}
        danger
        title={t('sell.discard.question')}
        confirmLabel={t('sell.discard')}
        onConfirm={() =>
          confirming === 'restart' ? restart() : leave(Promise.resolve('/dashboard'))
        }
        onClose={() => setConfirming(undefined)}
      />
    </form>
  );
}
