import { Plus, SearchCheck } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import type { MissedSearch } from '#domain/figures/figures.ts';
import { IconButton } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { type AdminList, useAdminList } from './use-admin-list.ts';

export function MissedSearches() {
  const t = useText();
  const list = useAdminList<MissedSearch>('/admin/missed-searches');
  return (
    <Section title={t('figures.missed')} description={t('figures.missed.lead')}>
      <div {...oneTap}>
        <AdminListView list={list} icon={SearchCheck} empty={t('figures.missed.empty')}>
          {(search) => <MissedRow search={search} act={list.act} />}
        </AdminListView>
      </div>
    </Section>
  );
}

function MissedRow({
  search,
  act,
}: { search: MissedSearch } & Pick<AdminList<MissedSearch>, 'act'>) {
  const t = useText();
  const { words, count, suggestion } = search;
  const [synonym, setSynonym] = useState(suggestion ?? '');

  async function add(event: FormEvent) {
    event.preventDefault();
    const body = { words: [words, synonym] };
    if (!(await act({ method: 'POST', path: '/admin/synonyms', body }))) return;
    setSynonym('');
    toast.success(t('figures.missed.added', { words, synonym }));
  }

  return (
    <>
      <div className={styles.words}>
        <strong>
          <bdi>{words}</bdi>
        </strong>
        <span className={styles.facts}>{t('figures.missed.count', { count })}</span>
      </div>
      <form onSubmit={add}>
        <TextField
          label={t('figures.missed.synonym', { words })}
          hideLabel
          placeholder={t('figures.missed.placeholder')}
          required
          value={synonym}
          onChange={({ target }) => setSynonym(target.value)}
          end={<IconButton type="submit" icon={Plus} label={t('figures.missed.add')} />}
        />
      </form>
    </>
  );
}
