import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Tabs } from '#src/ui/tabs.tsx';
import styles from './auth.module.css';

interface Way {
  id: string;
  label: string;
  form: ReactNode;
}

/** Ways to sign in or up. The address names the chosen one as `with`, and the first is the default. */
export function WayTabs({ label, ways }: { label: string; ways: [Way, ...Way[]] }) {
  const [params, setParams] = useSearchParams();
  const chosen = ways.find(({ id }) => id === params.get('with')) ?? ways[0];
  const choose = (id: string) =>
    setParams({ ...Object.fromEntries(params), with: id }, { replace: true });
  return (
    <div className={styles.ways}>
      <Tabs label={label} tabs={ways} value={chosen.id} onChange={choose}>
        {chosen.form}
      </Tabs>
    </div>
  );
}
