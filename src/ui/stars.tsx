import { Star } from 'lucide-react';
import { useId } from 'react';
import { classNames } from './class-names.ts';
import styles from './stars.module.css';
import { useText } from './texts/use-text.ts';

const RATINGS = [1, 2, 3, 4, 5];

export function Stars({ rating, size = 16 }: { rating: number; size?: number }) {
  const t = useText();
  return (
    <span
      role="img"
      aria-label={t('ui.stars', { rating: Math.round(rating * 10) / 10 })}
      className={styles.stars}
    >
      {RATINGS.map((step) => (
        <Star key={step} size={size} className={classNames(step <= rating + 0.5 && styles.lit)} />
      ))}
    </span>
  );
}

interface InputProps {
  label: string;
  /** 0 until one is chosen. */
  value: number;
  onChange: (rating: number) => void;
}

export function StarsInput({ label, value, onChange }: InputProps) {
  const t = useText();
  const name = useId();
  return (
    <fieldset>
      <legend className={styles.legend}>{label}</legend>
      <div className={styles.stars}>
        {RATINGS.map((rating) => (
          <span key={rating} className={styles.choice}>
            <Star size={30} className={classNames(rating <= value && styles.lit)} aria-hidden />
            <input
              type="radio"
              name={name}
              aria-label={t('ui.stars', { rating })}
              checked={rating === value}
              onChange={() => onChange(rating)}
            />
          </span>
        ))}
      </div>
    </fieldset>
  );
}
