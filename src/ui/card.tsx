import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './card.module.css';
import { classNames } from './class-names.ts';

export function Card({ className, ...div }: ComponentProps<'div'>) {
  return <div className={classNames(styles.card, className)} {...div} />;
}

type SectionProps = Omit<ComponentProps<'section'>, 'title'> & {
  title: string;
  description?: ReactNode;
  /** At the far end of the heading: a "See all" link, say. */
  action?: ReactNode;
  /** Draws it as a card. */
  card?: boolean;
};

/** A titled part of a page, whose children are stacked with even gaps. */
export function Section(props: SectionProps) {
  const { title, description, action, card, className, children, ...section } = props;
  const titleId = useId();
  return (
    <section
      aria-labelledby={titleId}
      className={classNames(styles.section, card && styles.card, className)}
      {...section}
    >
      <div className={styles.heading}>
        <div>
          <h2 id={titleId}>{title}</h2>
          {description && <p className={styles.description}>{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
