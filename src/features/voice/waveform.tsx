import { WAVEFORM } from '#domain/limits.ts';
import styles from './voice.module.css';

const FLAT: number[] = Array(WAVEFORM.bars).fill(WAVEFORM.highest / 4);
const BAR_STEP = 4;
const HEIGHT = 100;
const LOWEST = 8;

const pathOf = (bars: number[], from: number) =>
  bars
    .map((level, index) => {
      const height = Math.max(LOWEST, level);
      return `M${(from + index + 0.5) * BAR_STEP} ${(HEIGHT - height) / 2}v${height}`;
    })
    .join('');

/** `played` runs from 0 to 1. A recording that a program sent may have no bars. */
export function Waveform({ bars, played }: { bars: number[] | undefined; played: number }) {
  const shown = bars?.length ? bars : FLAT;
  const count = Math.round(played * shown.length);
  return (
    <svg
      className={styles.waveform}
      viewBox={`0 0 ${shown.length * BAR_STEP} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={pathOf(shown.slice(0, count), 0)} className={styles.played} />
      <path d={pathOf(shown.slice(count), count)} />
    </svg>
  );
}

export function clockOf(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function Length({ seconds }: { seconds: number }) {
  return <span className={styles.length}>{clockOf(seconds)}</span>;
}
