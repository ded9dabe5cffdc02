import type { ComponentProps, ReactNode } from 'react';
import styles from './picture-choices.module.css';

/** A grid of choices that can be told apart without reading. */
export function PictureChoices(props: ComponentProps<'div'>) {
  return <div className={styles.grid} {...props} />;
}

type Props = ComponentProps<'button'> & { picture: ReactNode; selected: boolean };

export function PictureChoice({ picture, selected, children, ...button }: Props) {
  return (
    <button type="button" className={styles.choice} aria-pressed={selected} {...button}>
      {picture}
      {children}
    </button>
  );
}
