import { Plus, Trash2 } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { NO_TEXTS, writtenText } from '#domain/market/site.ts';
import { spliced } from '#domain/spliced.ts';
import { Button, IconButton } from '#src/ui/button.tsx';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { NamesFields } from '../editing/names-fields.tsx';
import { splitWords, WordsField } from '../editing/words-field.tsx';
import type { OptionDraft } from './attribute-draft.ts';

interface Props {
  value: OptionDraft[];
  onChange(options: OptionDraft[]): void;
}

/** Choices are added by name, several at once. Pressing one opens its translations. */
export function OptionsField({ value, onChange }: Props) {
  const t = useText();
  const { language } = useLocale();
  const [typed, setTyped] = useState('');
  const [opened, setOpened] = useState(-1);
  const option = value[opened];
  const labels = value.map(({ names }) => writtenText(names, language));
  const close = () => setOpened(-1);

  function add() {
    const fresh = splitWords(typed).filter((name) => !labels.includes(name));
    onChange([...value, ...fresh.map((name) => ({ names: { ...NO_TEXTS, [language]: name } }))]);
    setTyped('');
  }
  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    add();
  }
  function remove() {
    onChange(spliced(value, opened, 1));
    close();
  }

  return (
    <>
      <TextField
        label={t('site.options')}
        hint={t('site.options.hint')}
        dir="auto"
        required={value.length === 0}
        value={typed}
        end={<IconButton icon={Plus} label={t('site.options.add')} onClick={add} />}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={addOnEnter}
        onBlur={add}
      />
      <ChipRow wrap>
        {value.map(({ id }, index) => (
          <Chip key={id ?? index} onClick={() => setOpened(index)}>
            <bdi>{labels[index] || '…'}</bdi>
          </Chip>
        ))}
      </ChipRow>
      {option && (
        <Dialog
          open
          title={t('site.option')}
          onClose={close}
          actions={
            <>
              <Button icon={Trash2} onClick={remove}>
                {t('site.remove')}
              </Button>
              <Button variant="primary" onClick={close}>
                {t('site.done')}
              </Button>
            </>
          }
        >
          <Stack>
            <NamesFields
              label={t('site.name')}
              value={option.names}
              onChange={(names) => onChange(spliced(value, opened, 1, { ...option, names }))}
            />
            <WordsField
              label={t('site.aliases')}
              hint={t('site.aliases.hint')}
              value={option.aliases ?? []}
              onChange={(aliases) => onChange(spliced(value, opened, 1, { ...option, aliases }))}
            />
          </Stack>
        </Dialog>
      )}
    </>
  );
}
