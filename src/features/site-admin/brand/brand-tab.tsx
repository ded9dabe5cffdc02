import { SITE_LIMITS } from '#domain/market/site.ts';
import type { Brand, Versioned } from '#domain/market/site-input.ts';
import { Section } from '#src/ui/card.tsx';
import { useSite } from '#src/ui/site.ts';
import { Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { EditorForm } from '../editing/editor-form.tsx';
import { Loaded } from '../editing/loaded.tsx';
import { NamesFields } from '../editing/names-fields.tsx';
import { savePart } from '../editing/save-part.ts';
import { useEditor } from '../editing/use-editor.ts';
import { AccentField } from './accent-field.tsx';
import { LogoSection } from './logo-section.tsx';

const PATH = '/admin/site/brand';

export function BrandTab() {
  return (
    <Loaded<Versioned<Brand>> path={PATH}>
      {(stored, read) => (
        <Stack>
          <BrandForm stored={stored} read={read} />
          <LogoSection />
        </Stack>
      )}
    </Loaded>
  );
}

interface Props {
  stored: Versioned<Brand>;
  read(): Promise<Versioned<Brand> | undefined>;
}

function BrandForm({ stored, read }: Props) {
  const t = useText();
  const site = useSite();
  const editor = useEditor({
    name: 'brand',
    stored,
    read,
    write: ({ version, value }) => savePart(PATH, { version, value }, read),
  });
  const { value, set, errorOf } = editor;
  const bind = (field: 'name' | 'operator' | 'contactEmail') => ({
    value: value[field],
    // What the server's settings give while the field is empty.
    placeholder: stored.value[field] ? undefined : (site[field] ?? undefined),
    error: errorOf(field),
    onChange: ({ target }: { target: { value: string } }) => set({ [field]: target.value }),
  });

  return (
    <Section card title={t('site.brand.title')} description={t('site.brand.lead')}>
      <EditorForm editor={editor}>
        <TextField
          label={t('site.brand.name')}
          dir="auto"
          maxLength={SITE_LIMITS.name}
          {...bind('name')}
        />
        <NamesFields
          label={t('site.brand.tagline')}
          hint={t('site.oneLanguage')}
          stacked
          value={value.tagline}
          maxLength={SITE_LIMITS.tagline}
          onChange={(tagline) => set({ tagline })}
        />
        <AccentField
          value={value.accent}
          error={errorOf('accent')}
          onChange={(accent) => set({ accent })}
        />
        <TextField
          label={t('site.brand.operator')}
          hint={t('site.brand.operator.hint')}
          dir="auto"
          maxLength={SITE_LIMITS.name}
          {...bind('operator')}
        />
        <TextField label={t('site.brand.email')} type="email" {...bind('contactEmail')} />
      </EditorForm>
    </Section>
  );
}
