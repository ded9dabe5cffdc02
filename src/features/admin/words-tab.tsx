import { Plus } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { useSession } from '#src/data/session/use-session.ts';
import { IconButton } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Chip } from '#src/ui/chip.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Row, Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useAdminList } from './use-admin-list.ts';

export function WordsTab() {
  const isAdmin = useSession().user?.role === 'admin';
  return (
    <Stack {...oneTap}>
      <WordList name="banned" path="/admin/banned-words" bodyOf={(word) => ({ word })} />
      {isAdmin && (
        <WordList
          name="synonyms"
          path="/admin/synonyms"
          bodyOf={(typed) => ({ words: typed.split(/[,،]/).filter((word) => word.trim()) })}
        />
      )}
    </Stack>
  );
}

interface Props {
  name: 'banned' | 'synonyms';
  path: string;
  bodyOf(typed: string): object;
}

function WordList({ name, path, bodyOf }: Props) {
  const t = useText();
  const [typed, setTyped] = useState('');
  const { items, error, act, container } = useAdminList<{
    id: string;
    word?: string;
    words?: string[];
  }>(path);

  async function add(event: FormEvent) {
    event.preventDefault();
    if (await act({ method: 'POST', path, body: bodyOf(typed) })) setTyped('');
  }

  return (
    <Section
      card
      title={t(`admin.words.${name}.title`)}
      description={t(`admin.words.${name}.lead`)}
    >
      <form onSubmit={add}>
        <TextField
          label={t(`admin.words.${name}.label`)}
          value={typed}
          end={<IconButton type="submit" icon={Plus} label={t('admin.add')} />}
          onChange={(event) => setTyped(event.target.value)}
        />
      </form>
      {error && <Notice tone="danger">{error}</Notice>}
      <Row ref={container} tabIndex={-1}>
        {items?.map(({ id, word, words }) => {
          const text = word ?? words?.join(' = ') ?? '';
          return (
            <Chip
              key={id}
              removable
              aria-label={t('admin.remove', { text })}
              onClick={() => act({ method: 'DELETE', path: `${path}/${id}` })}
            >
              <bdi>{text}</bdi>
            </Chip>
          );
        })}
      </Row>
    </Section>
  );
}
