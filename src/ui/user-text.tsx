import { splitAtSpacedNumbers } from './spaced-numbers.ts';
import styles from './user-text.module.css';

/** What someone typed, with its prices and phone numbers in order. Its parent sets the direction. */
export function UserText({ text }: { text: string }) {
  return splitAtSpacedNumbers(text).map((part, at) =>
    at % 2 ? (
      <bdi key={at} dir="ltr" className={styles.number}>
        {part}
      </bdi>
    ) : (
      part
    ),
  );
}
