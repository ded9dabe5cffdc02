import type { Names } from '#domain/locales.ts';
import { NO_TEXTS, SITE_LIMITS } from '#domain/market/site.ts';
import type { Announcement, Versioned } from '#domain/market/site-input.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { EditorForm } from '../editing/editor-form.tsx';
import { Loaded } from '../editing/loaded.tsx';
import { NamesFields } from '../editing/names-fields.tsx';
import { savePart } from '../editing/save-part.ts';
import { useAction } from '../editing/use-action.ts';
import { useEditor } from '../editing/use-editor.ts';

const PATH = '/admin/site/announcement';
type Stored = Versioned<Announcement | null>;

/** As a date field holds it, in the admin's time zone. */
function dayOf(time: Date): string {
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()))
    .toISOString()
    .slice(0, 10);
}

function formOf({ version, value }: Stored): Versioned<{ texts: Names; lastDay: string }> {
  const lastDay = value ? dayOf(new Date(value.endsAt)) : '';
  return { version, value: { texts: value?.texts ?? NO_TEXTS, lastDay } };
}

export function AnnouncementTab() {
  return (
    <Loaded<Stored> path={PATH}>
      {(stored, read) => <AnnouncementForm stored={stored} read={read} />}
    </Loaded>
  );
}

function AnnouncementForm({
  stored,
  read,
}: {
  stored: Stored;
  read(): Promise<Stored | undefined>;
}) {
  const t = useText();
  const removal = useAction();
  const editor = useEditor({
    name: 'announcement',
    stored: formOf(stored),
    read: () => read().then((latest) => latest && formOf(latest)),
    write({ version, value: { texts, lastDay } }) {
      const endsAt = new Date(`${lastDay}T23:59:59`).toISOString();
      return savePart(PATH, { version, value: { texts, endsAt } }, read);
    },
  });
  const { value, set } = editor;
  const endsAt = stored.value && new Date(stored.value.endsAt);
  const remove = () =>
    removal.run(() => savePart(PATH, { version: stored.version, value: null }, read).finally(read));

  return (
    <Section card title={t('site.tab.announcement')} description={t('site.announcement.lead')}>
      {endsAt && (
        <Notice
          tone={endsAt > new Date() ? 'success' : 'neutral'}
          action={
            <Button size="small" busy={removal.busy} onClick={remove}>
              {t('site.announcement.remove')}
            </Button>
          }
        >
          {t(endsAt > new Date() ? 'site.announcement.running' : 'site.announcement.ended', {
            endsAt,
          })}
        </Notice>
      )}
      <EditorForm editor={editor} saveLabel={t('site.announcement.publish')}>
        <NamesFields
          label={t('site.announcement.text')}
          hint={t('site.oneLanguage')}
          required
          stacked
          value={value.texts}
          maxLength={SITE_LIMITS.announcement}
          onChange={(texts) => set({ texts })}
        />
        <TextField
          label={t('site.announcement.lastDay')}
          type="date"
          required
          min={dayOf(new Date())}
          max="2999-12-31"
          value={value.lastDay}
          onChange={({ target }) => set({ lastDay: target.value })}
        />
      </EditorForm>
    </Section>
  );
}
