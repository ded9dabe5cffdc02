import { useState } from 'react';
import { useIntl } from 'react-intl';
import { useSearchParams } from 'wouter';
import type { Names } from '#domain/locales.ts';
import { PAGE_IDS, type PageId, SITE_LIMITS } from '#domain/market/site.ts';
import type { Versioned } from '#domain/market/site-input.ts';
import { Button } from '#src/ui/button.tsx';
import { Chip, ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { TextArea } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { EditorForm } from '../editing/editor-form.tsx';
import { Loaded } from '../editing/loaded.tsx';
import { LANGUAGE_NAMES, useLanguages } from '../editing/names-fields.tsx';
import { savePart } from '../editing/save-part.ts';
import { useEditor } from '../editing/use-editor.ts';
import styles from '../site-admin.module.css';
import { tabPath } from '../tab-path.ts';
import { PagePreview } from './page-preview.tsx';

type Stored = Versioned<Names> & { standard: Names };

const pathOf = (id: PageId) => `/admin/site/pages/${id}`;
const eachLanguage = (text: (language: keyof Names) => string): Names => ({
  en: text('en'),
  fr: text('fr'),
  ar: text('ar'),
});

/** The form starts from the standard text where the site has none of its own. */
function formOf({ version, value, standard }: Stored): Versioned<Names> {
  return { version, value: eachLanguage((language) => value[language] || standard[language]) };
}

export function PagesTab() {
  const t = useText();
  const [params] = useSearchParams();
  const id = PAGE_IDS.find((page) => page === params.get('id')) ?? 'help';
  return (
    <Stack>
      <ChipRow>
        {PAGE_IDS.map((page) => (
          <ChipLink key={page} href={tabPath('pages', { id: page })} replace selected={page === id}>
            {t(`footer.${page}`)}
          </ChipLink>
        ))}
      </ChipRow>
      <Loaded<Stored> key={id} path={pathOf(id)}>
        {(stored, read) => <PageForm id={id} stored={stored} read={read} />}
      </Loaded>
    </Stack>
  );
}

interface Props {
  id: PageId;
  stored: Stored;
  read(): Promise<Stored | undefined>;
}

function PageForm({ id, stored, read }: Props) {
  const t = useText();
  const intl = useIntl();
  const languages = useLanguages();
  const [language, setLanguage] = useState(languages[0]);
  const { standard } = stored;
  const editor = useEditor({
    name: id,
    stored: formOf(stored),
    read: () => read().then((latest) => latest && formOf(latest)),
    write({ version, value: typed }) {
      // A standard text is not stored, so that it goes on following new releases.
      const value = eachLanguage((each) => (typed[each] === standard[each] ? '' : typed[each]));
      return savePart(pathOf(id), { version, value }, read);
    },
  });
  const { value, set } = editor;
  const text = value[language];
  const untouched = languages.filter((each) => value[each] === standard[each]);
  const isOwn = !untouched.includes(language);

  return (
    <EditorForm editor={editor}>
      <ChipRow>
        {languages.map((each) => (
          <Chip
            key={each}
            lang={each}
            selected={each === language}
            onClick={() => setLanguage(each)}
          >
            {LANGUAGE_NAMES[each]}
          </Chip>
        ))}
      </ChipRow>
      <div className={styles.sideBySide}>
        <Stack>
          <TextArea
            label={t('site.pages.text')}
            hint={t(id === 'help' ? 'site.pages.hint.help' : 'site.pages.hint', { name: '{site}' })}
            error={
              text.length > SITE_LIMITS.page
                ? t('field.too_long', { max: SITE_LIMITS.page })
                : editor.errorOf(language)
            }
            lang={language}
            dir={language === 'ar' ? 'rtl' : 'ltr'}
            rows={14}
            value={text}
            onChange={({ target }) => set({ [language]: target.value })}
          />
          {isOwn && untouched.length > 0 && (
            <Notice
              tone="warning"
              action={
                <Button
                  size="small"
                  onClick={() => set(Object.fromEntries(untouched.map((each) => [each, text])))}
                >
                  {t('site.pages.copy')}
                </Button>
              }
            >
              {t('site.pages.untouched', {
                languages: intl.formatList(untouched.map((each) => LANGUAGE_NAMES[each])),
              })}
            </Notice>
          )}
          {isOwn && (
            <Row>
              <Button variant="ghost" onClick={() => set({ [language]: standard[language] })}>
                {t('site.pages.reset')}
              </Button>
            </Row>
          )}
        </Stack>
        <PagePreview path={`${pathOf(id)}/preview`} markdown={text.trim() || standard[language]} />
      </div>
    </EditorForm>
  );
}
