import { Printer } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './print.module.css';

/** While this button is on the page, printing gives its children and nothing else. */
export function PrintButton({ children }: { children: ReactNode }) {
  const t = useText();
  useEffect(() => {
    document.body.toggleAttribute('data-printout', true);
    return () => document.body.removeAttribute('data-printout');
  }, []);
  return (
    <>
      <Button variant="primary" icon={Printer} onClick={() => print()}>
        {t('credit.print')}
      </Button>
      {createPortal(<div className={styles.printout}>{children}</div>, document.body)}
    </>
  );
}
