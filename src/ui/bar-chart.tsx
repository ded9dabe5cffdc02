import { useIntl } from 'react-intl';
import styles from './bar-chart.module.css';

const HEIGHT = 100;
const STEP = 10;
const BAR_WIDTH = 7;

interface Props {
  title: string;
  /** In order, each with a label of its own: one bar a day, say. */
  bars: readonly { label: string; value: number }[];
  /** Shown large beside the title. The sum of the bars by default. */
  summary?: string;
}

/** A picture for the eye, and the same figures as a table for screen readers. */
export function BarChart({ title, bars, summary }: Props) {
  const intl = useIntl();
  const values = bars.map((bar) => bar.value);
  const highest = Math.max(1, ...values);
  const total = values.reduce((sum, value) => sum + value, 0);
  return (
    <figure className={styles.chart}>
      <figcaption className={styles.caption}>
        {title} <strong>{summary ?? intl.formatNumber(total)}</strong>
      </figcaption>
      <div aria-hidden>
        <div className={styles.scale}>{intl.formatNumber(highest)}</div>
        <svg
          viewBox={`0 0 ${bars.length * STEP} ${HEIGHT}`}
          preserveAspectRatio="none"
          className="mirrored"
          aria-hidden="true"
        >
          {bars.map(({ label, value }, index) => {
            const height = Math.max(2, (value / highest) * HEIGHT);
            return (
              <rect
                key={label}
                x={index * STEP + (STEP - BAR_WIDTH) / 2}
                y={HEIGHT - height}
                width={BAR_WIDTH}
                height={height}
                className={value > 0 ? styles.bar : styles.zero}
              >
                <title>{`${label}: ${intl.formatNumber(value)}`}</title>
              </rect>
            );
          })}
        </svg>
        <div className={styles.ends}>
          <span>{bars[0]?.label}</span>
          <span>{bars.at(-1)?.label}</span>
        </div>
      </div>
      <div className="visually-hidden">
        <table aria-label={title}>
          <tbody>
            {bars.map(({ label, value }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{intl.formatNumber(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
