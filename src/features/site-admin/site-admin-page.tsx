import { useSearchParams } from 'wouter';
import { Page } from '#src/ui/page.tsx';
import { Tabs } from '#src/ui/tabs.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AnnouncementTab } from './brand/announcement-tab.tsx';
import { BrandTab } from './brand/brand-tab.tsx';
import { PagesTab } from './brand/pages-tab.tsx';
import { CategoriesTab } from './categories/categories-tab.tsx';
import { ChecklistTab } from './checklist-tab.tsx';
import { PlacesTab } from './places/places-tab.tsx';
import { PromotionTab } from './promotion/promotion-tab.tsx';
import type { SiteTab } from './tab-path.ts';

const PANELS = {
  start: ChecklistTab,
  brand: BrandTab,
  categories: CategoriesTab,
  places: PlacesTab,
  pages: PagesTab,
  announcement: AnnouncementTab,
  promotion: PromotionTab,
};
const TABS = Object.keys(PANELS) as SiteTab[];

export default function SiteAdminPage() {
  const t = useText();
  const [params, setParams] = useSearchParams();
  const tab = TABS.find((id) => id === params.get('tab')) ?? 'start';
  const Panel = PANELS[tab];
  return (
    <Page title={t('site.title')} back="/admin" width="medium">
      <Tabs
        label={t('site.title')}
        tabs={TABS.map((id) => ({ id, label: t(`site.tab.${id}`) }))}
        value={tab}
        onChange={(id) => setParams({ tab: id }, { replace: true })}
      >
        <Panel />
      </Tabs>
    </Page>
  );
}
