import { UserSearch } from 'lucide-react';
import { useState } from 'react';
import type { ManagedUser } from '#domain/trust/moderation.ts';
import { AdminListView } from '#src/features/admin/admin-list-view.tsx';
import { AdminSearch } from '#src/features/admin/admin-search.tsx';
import { useAdminList } from '#src/features/admin/use-admin-list.ts';
import { Button } from '#src/ui/button.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from '../credit.module.css';
import { Ledger } from './ledger.tsx';

export function LedgerTab() {
  const t = useText();
  const [q, setQ] = useState('');
  const [account, setAccount] = useState<ManagedUser>();
  function search(typed: string) {
    setQ(typed);
    setAccount(undefined);
  }
  return (
    <Stack {...oneTap}>
      <AdminSearch label={t('credit-admin.ledger.search')} onSearch={search} />
      {q && !account ? (
        <Accounts q={q} onChoose={setAccount} />
      ) : (
        <Ledger account={account} showAll={() => search('')} />
      )}
    </Stack>
  );
}

function Accounts({ q, onChoose }: { q: string; onChoose(account: ManagedUser): void }) {
  const t = useText();
  const list = useAdminList<ManagedUser>(`/admin/users?${new URLSearchParams({ q })}`);
  return (
    <AdminListView list={list} icon={UserSearch} empty={t('admin.users.empty')}>
      {(account) => (
        <>
          <div className={styles.words}>
            <bdi>{account.username}</bdi>
            <p className={styles.facts}>
              {account.name && <bdi>{account.name}</bdi>}
              <bdi dir="ltr">{account.email || account.loginPhone}</bdi>
            </p>
          </div>
          <Button size="small" onClick={() => onChoose(account)}>
            {t('credit-admin.ledger.open')}
          </Button>
        </>
      )}
    </AdminListView>
  );
}
