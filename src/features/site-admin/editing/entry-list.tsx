import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Named } from '#domain/market/market.ts';
import { nameKey } from '#domain/text/names.ts';
import { Button } from '#src/ui/button.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from '../site-admin.module.css';

const ROWS_AT_A_TIME = 30;

/** Those with the typed text in a name or an alias, whatever its accents. */
export function matching<Item extends Named & { aliases?: string[] }>(
  items: Item[],
  typed: string,
) {
  const wanted = nameKey(typed);
  if (!wanted) return items;
  return items.filter(({ names, aliases = [] }) =>
    [...Object.values(names), ...aliases].some((name) => nameKey(name).includes(wanted)),
  );
}

interface ListProps<Item> {
  items: Item[];
  firstShown?: number;
  children(item: Item): ReactNode;
}

/** Rows that stay quick however many there are. */
export function EntryList<Item>({ items, firstShown = ROWS_AT_A_TIME, children }: ListProps<Item>) {
  const t = useText();
  const [shown, setShown] = useState(firstShown);
  return (
    <>
      <ul className={styles.rows} {...oneTap}>
        {items.slice(0, shown).map(children)}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + Math.max(shown, ROWS_AT_A_TIME))}>
          {t('site.more', { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}

interface SearchProps<Item> {
  label: string;
  /** With nothing typed, the whole list. */
  find(typed: string): Item[];
  children(item: Item): ReactNode;
}

export function SearchedList<Item>({ label, find, children }: SearchProps<Item>) {
  const t = useText();
  const [typed, setTyped] = useState('');
  const items = find(typed.trim());
  return (
    <>
      <TextField
        type="search"
        label={label}
        hideLabel
        placeholder={label}
        start={<Search size={20} aria-hidden />}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <EntryList key={typed} items={items}>
        {children}
      </EntryList>
      {items.length === 0 && <p className={styles.quiet}>{t('site.nothing')}</p>}
    </>
  );
}

interface RowProps {
  href: string;
  icon?: ReactNode;
  name: string;
  facts: (string | false | undefined)[];
  /** A menu at the row's end. */
  children?: ReactNode;
}

export function EntryRow({ href, icon, name, facts, children }: RowProps) {
  return (
    <li className={styles.entry}>
      <Link href={href} className={styles.label}>
        {icon}
        <div>
          <bdi>{name}</bdi>
          <p className={styles.quiet}>{facts.filter(Boolean).join(' · ')}</p>
        </div>
      </Link>
      {children}
    </li>
  );
}
