import { ArrowUpToLine, Merge } from 'lucide-react';
import { useState } from 'react';
import { type Spot, searchPlaces } from '#domain/market/places.ts';
import { Menu, MenuItem } from '#src/ui/menu.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { changeMarket } from '../editing/change-market.ts';
import { EntryRow, matching } from '../editing/entry-list.tsx';
import { MergeDialog } from '../editing/merge-dialog.tsx';
import { useAction } from '../editing/use-action.ts';
import { adsOf, type Usage } from '../editing/whole-market.tsx';
import { tabPath } from '../tab-path.ts';

/** A city, or a district of it. */
export function SpotRow({ place, district, usage }: Spot & { usage: Usage | undefined }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const { run } = useAction();
  const [isMerging, setMerging] = useState(false);
  const entry = district ?? place;
  const name = entry.names[language];
  const kind = district ? 'districts' : 'places';
  const path = `/admin/${kind}/${entry.id}`;

  const mergeTargets = (typed: string) =>
    (district ? matching(place.districts, typed) : searchPlaces(market, typed))
      .filter(({ id }) => id !== entry.id)
      .map(({ id, names }) => ({ id, label: names[language] }));

  return (
    <EntryRow
      href={tabPath('places', { id: place.id, ...(district && { district: district.id }) })}
      name={name}
      facts={[
        district && place.names[language],
        !district &&
          place.districts.length > 0 &&
          t('site.district.count', { count: place.districts.length }),
        usage && t('site.ads', { count: adsOf(usage[kind], [entry]) }),
      ]}
    >
      <Menu label={t('site.actions', { name })}>
        {!district && (
          <MenuItem
            icon={ArrowUpToLine}
            onClick={() => run(() => changeMarket(market.version, 'PATCH', path, { position: 0 }))}
          >
            {t('site.place.first')}
          </MenuItem>
        )}
        <MenuItem icon={Merge} danger onClick={() => setMerging(true)}>
          {t('site.merge')}
        </MenuItem>
      </Menu>
      {isMerging && (
        <MergeDialog
          name={name}
          path={path}
          find={mergeTargets}
          onClose={() => setMerging(false)}
        />
      )}
    </EntryRow>
  );
}
