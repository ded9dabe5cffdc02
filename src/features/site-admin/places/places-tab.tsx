import { Plus } from 'lucide-react';
import { useSearchParams } from 'wouter';
import type { Place } from '#domain/market/market.ts';
import { findPlace, searchSpots } from '#domain/market/places.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { BackLink } from '../editing/back-link.tsx';
import { matching, SearchedList } from '../editing/entry-list.tsx';
import { type Usage, WholeMarket } from '../editing/whole-market.tsx';
import { tabPath } from '../tab-path.ts';
import { CityForm, DistrictForm } from './place-forms.tsx';
import { PlacesFile } from './places-file.tsx';
import { SpotRow } from './spot-row.tsx';
import { UnknownNames } from './unknown-names.tsx';

export function PlacesTab() {
  return <WholeMarket>{(usage) => <Places usage={usage} />}</WholeMarket>;
}

/** The address holds a city's `id`, and a `district` of it. Either is empty for a new one. */
function Places({ usage }: { usage: Usage | undefined }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const [params] = useSearchParams();
  const place = findPlace(market, params.get('id') ?? '');

  if (place && params.has('district')) {
    const district = place.districts.find(({ id }) => id === params.get('district'));
    const back = tabPath('places', { id: place.id });
    return (
      <Stack key={`${place.id} ${district?.id}`}>
        <BackLink href={back} label={place.names[language]} />
        <Section card title={district?.names[language] ?? t('site.district.add')}>
          <DistrictForm place={place} district={district} back={back} />
        </Section>
      </Stack>
    );
  }
  if (place || params.get('id') === '') {
    return (
      <Stack key={place?.id ?? 'new'}>
        <BackLink href={tabPath('places')} label={t('site.place.all')} />
        <Section card title={place?.names[language] ?? t('site.place.add')}>
          <CityForm place={place} back={tabPath('places')} />
        </Section>
        {place && <Districts place={place} usage={usage} />}
      </Stack>
    );
  }
  return (
    <Stack>
      <UnknownNames />
      <PlacesFile />
      <Section title={t('site.place.count', { count: market.places.length })}>
        <Row>
          <ButtonLink href={tabPath('places', { id: '' })} variant="primary" icon={Plus}>
            {t('site.place.add')}
          </ButtonLink>
        </Row>
        <SearchedList label={t('site.place.search')} find={(typed) => searchSpots(market, typed)}>
          {(spot) => (
            <SpotRow key={`${spot.place.id} ${spot.district?.id}`} {...spot} usage={usage} />
          )}
        </SearchedList>
      </Section>
    </Stack>
  );
}

function Districts({ place, usage }: { place: Place; usage: Usage | undefined }) {
  const t = useText();
  return (
    <Section title={t('site.districts')}>
      <Row>
        <ButtonLink href={tabPath('places', { id: place.id, district: '' })} icon={Plus}>
          {t('site.district.add')}
        </ButtonLink>
      </Row>
      {place.districts.length > 0 && (
        <SearchedList label={t('site.search')} find={(typed) => matching(place.districts, typed)}>
          {(district) => (
            <SpotRow key={district.id} place={place} district={district} usage={usage} />
          )}
        </SearchedList>
      )}
    </Section>
  );
}
