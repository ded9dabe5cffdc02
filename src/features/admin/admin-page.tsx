import { Wallet } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { useSession } from '#src/data/session/use-session.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Page } from '#src/ui/page.tsx';
import { Tabs } from '#src/ui/tabs.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdsTab } from './ads-tab.tsx';
import { AuditTab } from './audit-tab.tsx';
import { ChartsTab } from './charts-tab.tsx';
import { ContactTab } from './contact-tab.tsx';
import { FiguresTab } from './figures-tab.tsx';
import { QueueTab } from './queue-tab.tsx';
import { ReportsTab } from './reports-tab.tsx';
import { SiteLink } from './site-link.tsx';
import { RecountBacklog, useBacklog } from './use-backlog.ts';
import { UsersTab } from './users-tab.tsx';
import { WordsTab } from './words-tab.tsx';

const PANELS = {
  queue: QueueTab,
  reports: ReportsTab,
  ads: AdsTab,
  users: UsersTab,
  words: WordsTab,
  contact: ContactTab,
  audit: AuditTab,
  charts: ChartsTab,
  figures: FiguresTab,
};
const TABS = Object.keys(PANELS) as (keyof typeof PANELS)[];

export default function AdminPage() {
  const t = useText();
  const [params, setParams] = useSearchParams();
  const isAdmin = useSession().user?.role === 'admin';
  const tabs = TABS.filter((id) => isAdmin || id !== 'figures');
  const tab = tabs.find((id) => id === params.get('tab')) ?? 'queue';
  const Panel = PANELS[tab];
  const { counts, recount } = useBacklog(tab);
  const links = (
    <>
      <ButtonLink href="/admin/credit" icon={Wallet}>
        {t('admin.credit')}
      </ButtonLink>
      <SiteLink />
    </>
  );
  return (
    <Page title={t('admin.title')} width="medium" actions={isAdmin && links}>
      <Tabs
        label={t('admin.title')}
        tabs={tabs.map((id) => ({ id, label: t(`admin.tab.${id}`), count: counts[id] }))}
        value={tab}
        onChange={(id) => setParams({ tab: id }, { replace: true })}
      >
        <RecountBacklog value={recount}>
          <Panel />
        </RecountBacklog>
      </Tabs>
    </Page>
  );
}
