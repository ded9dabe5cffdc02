import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconLink } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './page.module.css';
import { type PageHead, usePageHead } from './page-head.ts';
import { useText } from './texts/use-text.ts';

interface Props {
  /** The document's title, and the page's heading unless `heading` says otherwise. */
  title: string;
  /** `hidden`: for screen readers only. `own`: the children hold the h1. */
  heading?: 'shown' | 'hidden' | 'own';
  lead?: ReactNode;
  actions?: ReactNode;
  /** Where an arrow before the heading leads. */
  back?: string;
  /** `screen` is exactly the space between the bars, unpadded; the page scrolls its own parts. */
  width?: 'narrow' | 'medium' | 'wide' | 'screen';
  /** Parts of the layout to leave out. All but `footer` concern phones only. */
  hide?: readonly ('bottomBar' | 'footer' | 'phoneHeader' | 'phoneSearch')[];
  head?: Omit<PageHead, 'title' | 'frame'>;
  className?: string;
  children?: ReactNode;
}

/** The root of every page. Its children are stacked with even gaps. */
export function Page(props: Props) {
  const { title, heading = 'shown', lead, actions, back, width = 'wide', hide, head } = props;
  const t = useText();
  const frame = [width, ...(hide ?? []).map((part) => `no-${part}`)].join(' ');
  usePageHead({ title, frame, ...head });
  return (
    <div className={classNames(styles.page, props.className)} data-page={width}>
      {heading === 'hidden' && <h1 className="visually-hidden">{title}</h1>}
      {heading === 'shown' && (
        <div className={styles.heading}>
          {back && <IconLink href={back} icon={ArrowLeft} label={t('ui.back')} />}
          <div className={styles.words}>
            <h1>
              <bdi>{title}</bdi>
            </h1>
            {lead && <p className={styles.lead}>{lead}</p>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
      )}
      {props.children}
    </div>
  );
}
