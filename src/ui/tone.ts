import styles from './tone.module.css';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger' | 'terracotta';

/** A class that sets `--tone` and `--tone-soft`, a pair with enough contrast for text. */
export function toneClass(tone: Tone): string | undefined {
  return styles[tone];
}
