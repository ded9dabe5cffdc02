import { useState } from 'react';
import { findPlace, placeName, searchSpots } from '#domain/market/places.ts';
import { request } from '#src/data/request.ts';
import { refreshMarket } from '#src/data/synced-market.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { EntryList, matching } from '../editing/entry-list.tsx';
import { PickDialog } from '../editing/merge-dialog.tsx';
import { useAction } from '../editing/use-action.ts';
import { useAdminData } from '../editing/use-admin-data.ts';
import styles from '../site-admin.module.css';

const FIRST_SHOWN = 5;

interface Unknown {
  name: string;
  /** The city in which it was typed as a district, if it was. */
  city: string;
  count: number;
}

export function UnknownNames() {
  const t = useText();
  const { data } = useAdminData<Unknown[]>('/admin/places/unknown', useMarket().version);
  if (!data?.length) return null;
  return (
    <Section title={t('site.unknown.title')} description={t('site.unknown.lead')}>
      <EntryList items={data} firstShown={FIRST_SHOWN}>
        {(unknown) => <UnknownRow key={`${unknown.city} ${unknown.name}`} {...unknown} />}
      </EntryList>
    </Section>
  );
}

function UnknownRow({ name, city, count }: Unknown) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const { busy, run } = useAction();
  const [isPicking, setPicking] = useState(false);
  const place = findPlace(market, city);

  const adopt = (aliasOf?: string) =>
    run(async () => {
      setPicking(false);
      await request({ method: 'POST', path: '/admin/places/adopt', body: { name, city, aliasOf } });
      toast.success(t('site.saved'));
      await refreshMarket();
    });
  const known = (typed: string) =>
    place
      ? matching(place.districts, typed).map(({ id, names }) => ({ id, label: names[language] }))
      : searchSpots(market, typed).map((spot) => ({
          id: (spot.district ?? spot.place).id,
          label: placeName(market, { city: spot.place.id, district: spot.district?.id }, language),
        }));

  return (
    <li className={styles.task}>
      <div className={styles.label}>
        <div>
          <bdi>{name}</bdi>
          <p className={styles.quiet}>
            {place && `${place.names[language]} · `}
            {t('site.ads', { count })}
          </p>
        </div>
      </div>
      <Row>
        <Button size="small" busy={busy} onClick={() => adopt()}>
          {t(place ? 'site.unknown.asDistrict' : 'site.unknown.asCity')}
        </Button>
        <Button size="small" variant="ghost" onClick={() => setPicking(true)}>
          {t('site.unknown.asAlias')}
        </Button>
      </Row>
      {isPicking && (
        <PickDialog
          title={t('site.unknown.pick', { name })}
          find={known}
          onPick={({ id }) => adopt(id)}
          onClose={() => setPicking(false)}
        />
      )}
    </li>
  );
}
