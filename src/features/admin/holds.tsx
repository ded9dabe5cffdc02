import { Link } from 'wouter';
import { Badge } from '#src/ui/badge.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './admin.module.css';

/** Why an ad needs a moderator. */
export function Holds({ holds = [] }: { holds?: string[] }) {
  if (holds.length === 0) return null;
  return (
    <Row>
      {holds.map((hold) => (
        <Hold key={hold} hold={hold} />
      ))}
    </Row>
  );
}

function Hold({ hold }: { hold: string }) {
  const t = useText();
  const priceText = usePriceText();
  const [code = '', ...rest] = hold.split(':');
  const found = rest.join(':');
  const words = t(`admin.hold.${code}`, {
    found: code === 'odd_price' ? priceText(Number(found)) : found,
  });
  return (
    <Badge tone="warning" className={styles.hold}>
      {code.startsWith('copied_') ? <Link href={`/listings/${found}`}>{words}</Link> : words}
    </Badge>
  );
}
