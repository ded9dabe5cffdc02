import { useEffect, useReducer, useState } from 'react';
import { FormattedDate } from 'react-intl';
import { type Figures, PERIOD_DAYS } from '#domain/figures/figures.ts';
import { ALL } from '#domain/figures/scope.ts';
import { categoriesBelow, findCategory } from '#domain/market/categories.ts';
import { placeName } from '#domain/market/places.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { request } from '#src/data/request.ts';
import { Notice } from '#src/ui/notice.tsx';
import { RetryNotice } from '#src/ui/retry-notice.tsx';
import { Select } from '#src/ui/select.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { FigureCharts, FigureTable } from './figure-views.tsx';
import styles from './figures.module.css';
import { MissedSearches } from './missed-searches.tsx';

const ASK_AGAIN_MS = 2 * SECOND_MS;

/** `figures` is null while the server is still counting. They are never kept on the device. */
function useFigures(path: string) {
  const [round, reload] = useReducer((count: number) => count + 1, 0);
  const [answer, setAnswer] = useState<{ path: string; figures?: Figures | null; error?: Error }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is how `reload` asks again
  useEffect(() => {
    let active = true;
    request<Figures | null>({ method: 'GET', path }).then(
      ({ data }) => {
        if (!active) return;
        setAnswer({ path, figures: data });
        if (!data) setTimeout(() => active && reload(), ASK_AGAIN_MS);
      },
      (error: Error) => active && setAnswer({ path, error }),
    );
    return () => {
      active = false;
    };
  }, [path, round]);
  return { ...answer, isStale: answer?.path !== path, reload };
}

export function FiguresTab() {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const [choices, setChoices] = useState({ days: '30', category: ALL, city: ALL });
  const { figures, error, isStale, reload } = useFigures(
    `/admin/figures?${new URLSearchParams(choices)}`,
  );

  const categoryName = (id: string) => findCategory(market, id)?.names[language] ?? id;
  const cityName = (city: string) => placeName(market, { city }, language);
  const cities = new Set([choices.city, ...(figures?.cities ?? []).map(({ id }) => id)]);
  cities.delete(ALL);
  const choice = (name: keyof typeof choices, options: [value: string, label: string][]) => (
    <Select
      label={t(`figures.choice.${name}`)}
      value={choices[name]}
      onChange={({ target }) => setChoices({ ...choices, [name]: target.value })}
    >
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );

  return (
    <Stack>
      <div className={styles.choices}>
        {choice(
          'days',
          PERIOD_DAYS.map((days) => [String(days), t('figures.days', { days })]),
        )}
        {choice('category', [
          [ALL, t('figures.all')],
          ...categoriesBelow(market, null).map(({ id }): [string, string] => [
            id,
            categoryName(id),
          ]),
        ])}
        {choice('city', [
          [ALL, t('figures.all')],
          ...[...cities].map((id): [string, string] => [id, cityName(id)]),
        ])}
      </div>
      {error && <RetryNotice message={error.message} retry={reload} />}
      {figures === null && <Notice>{t('figures.counting')}</Notice>}
      {!figures && !error && <Spinner />}
      {figures && (
        <Stack aria-busy={isStale} className={styles.figures}>
          <FigureCharts figures={figures} />
          <FigureTable
            title={t('figures.byCategory')}
            rows={figures.categories}
            nameOf={categoryName}
          />
          <FigureTable title={t('figures.byCity')} rows={figures.cities} nameOf={cityName} />
          <p className={styles.note}>
            {t('figures.countedAt')}{' '}
            <FormattedDate value={figures.countedAt} dateStyle="medium" timeStyle="short" />
          </p>
        </Stack>
      )}
      <MissedSearches />
    </Stack>
  );
}
