import { useIntl } from 'react-intl';
import type { Figures, Measures } from '#domain/figures/figures.ts';
import { formatPrice } from '#domain/prices/format-price.ts';
import { BarChart } from '#src/ui/bar-chart.tsx';
import { Card, Section } from '#src/ui/card.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './figures.module.css';

const MEASURES = [
  'visitors',
  'searches',
  'adsWithLead',
  'replyMinutes',
  'sales',
  'revenue',
] as const;
type Measure = (typeof MEASURES)[number];

const DAY = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
const NOTHING = '–';

/** The server leaves revenue out while promotion has no prices. */
const measuresOf = (row: Measures) => MEASURES.filter((measure) => row[measure] !== undefined);

function useMeasureText() {
  const t = useText();
  const { formatNumber } = useIntl();
  const { locale } = useLocale();
  const { currency } = useMarket();

  function duration(minutes: number) {
    const [value, unit] = minutes < 120 ? [minutes, 'minute'] : [Math.round(minutes / 60), 'hour'];
    return formatNumber(value, { style: 'unit', unit });
  }

  return (measure: Measure, row: Measures): string => {
    const value = row[measure] ?? null;
    if (value === null) return NOTHING;
    if (measure === 'replyMinutes') return duration(value);
    if (measure === 'revenue') return formatPrice(value, locale, currency);
    if (measure !== 'adsWithLead') return formatNumber(value);
    return row.ads > 0 ? t('figures.outOf', { part: value, whole: row.ads }) : NOTHING;
  };
}

export function FigureCharts({ figures: { total, days } }: { figures: Figures }) {
  const t = useText();
  const { formatDate } = useIntl();
  const textOf = useMeasureText();
  const { emptySearches, conversations, answered, ads, adsWithLead } = total;
  const values = { emptySearches, conversations, answered, share: ads && adsWithLead / ads };
  return (
    <div className={styles.charts}>
      {measuresOf(total).map((measure) => (
        <Card key={measure}>
          <BarChart
            title={t(`figures.measure.${measure}`)}
            summary={textOf(measure, total)}
            bars={days.map((day) => ({ label: formatDate(day.id, DAY), value: day[measure] ?? 0 }))}
          />
          <p className={styles.note}>{t(`figures.method.${measure}`, values)}</p>
        </Card>
      ))}
    </div>
  );
}

interface TableProps {
  title: string;
  rows: Figures['cities'];
  nameOf(id: string): string;
}

export function FigureTable({ title, rows, nameOf }: TableProps) {
  const t = useText();
  const textOf = useMeasureText();
  if (!rows[0]) return null;
  const measures = measuresOf(rows[0]);
  return (
    <Section card title={title}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.table} tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              <td />
              {measures.map((measure) => (
                <th key={measure} scope="col">
                  {t(`figures.measure.${measure}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">{nameOf(row.id)}</th>
                {measures.map((measure) => (
                  <td key={measure}>{textOf(measure, row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
