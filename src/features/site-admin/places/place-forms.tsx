import { navigate } from 'wouter/use-browser-location';
import type { District, Place } from '#domain/market/market.ts';
import { findDistrict, findPlace } from '#domain/market/places.ts';
import { NO_TEXTS } from '#domain/market/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarketEditor } from '../editing/change-market.ts';
import { EditorForm } from '../editing/editor-form.tsx';
import { NamesFields } from '../editing/names-fields.tsx';
import { NumberField } from '../editing/number-field.tsx';
import { WordsField } from '../editing/words-field.tsx';
import styles from '../site-admin.module.css';

type Naming = Pick<District, 'names' | 'aliases'>;

function NamingFields({ value, set }: { value: Naming; set(changes: Partial<Naming>): void }) {
  const t = useText();
  return (
    <>
      <NamesFields
        label={t('site.name')}
        hint={t('site.oneLanguage')}
        required
        value={value.names}
        onChange={(names) => set({ names })}
      />
      <WordsField
        label={t('site.aliases')}
        hint={t('site.aliases.hint')}
        value={value.aliases}
        onChange={(aliases) => set({ aliases })}
      />
    </>
  );
}

export function CityForm({ place, back }: { place: Place | undefined; back: string }) {
  const t = useText();
  const editor = useMarketEditor<Naming & Pick<Place, 'latitude' | 'longitude'>>({
    name: place ? `city ${place.id}` : 'new city',
    addPath: '/admin/places',
    path: place && `/admin/places/${place.id}`,
    valueIn(market) {
      const found = place && findPlace(market, place.id);
      if (!found || found.id !== place.id) return undefined;
      const { names, aliases, latitude, longitude } = found;
      return { names, aliases, latitude, longitude };
    },
    blank: { names: NO_TEXTS, aliases: [], latitude: null, longitude: null },
    onSaved: () => navigate(back),
  });
  const { value, set } = editor;
  const hasPoint = value.latitude !== null || value.longitude !== null;
  return (
    <EditorForm editor={editor}>
      <NamingFields value={value} set={set} />
      <fieldset className={styles.group}>
        <legend>{t('site.place.point')}</legend>
        <p className={styles.quiet}>{t('site.place.point.hint')}</p>
        <div className={styles.columns}>
          <NumberField
            label={t('site.place.latitude')}
            required={hasPoint}
            min={-90}
            max={90}
            value={value.latitude}
            onChange={(latitude) => set({ latitude })}
          />
          <NumberField
            label={t('site.place.longitude')}
            required={hasPoint}
            min={-180}
            max={180}
            value={value.longitude}
            onChange={(longitude) => set({ longitude })}
          />
        </div>
      </fieldset>
    </EditorForm>
  );
}

interface DistrictProps {
  place: Place;
  district: District | undefined;
  back: string;
}

export function DistrictForm({ place, district, back }: DistrictProps) {
  const editor = useMarketEditor<Naming>({
    name: district ? `district ${district.id}` : `new district ${place.id}`,
    addPath: `/admin/places/${place.id}/districts`,
    path: district && `/admin/districts/${district.id}`,
    valueIn(market) {
      const found = district && findDistrict(market, district.id)?.district;
      return found && found.id === district.id
        ? { names: found.names, aliases: found.aliases }
        : undefined;
    },
    blank: { names: NO_TEXTS, aliases: [] },
    onSaved: () => navigate(back),
  });
  return (
    <EditorForm editor={editor}>
      <NamingFields value={editor.value} set={editor.set} />
    </EditorForm>
  );
}
