import type { ReactNode } from 'react';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { Chip } from '#src/ui/chip.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useMarket } from '#src/ui/use-market.ts';
import { usePriceReading } from './use-price-reading.ts';

interface Props {
  label: string;
  value: string;
  /** Shown while nothing is typed. */
  emptyHint?: string;
  /** Half-typed text is not yet a mistake: it becomes one when the form is sent. */
  showProblem: boolean;
  onChange(typed: string): void;
  children?: ReactNode;
}

/** A price as people type it. It says how it read the text, and asks where that is in doubt. */
export function PriceField({ label, value, emptyHint, showProblem, onChange, children }: Props) {
  const market = useMarket();
  const priceText = usePriceText();
  const parsed = parsePrice(value, market.currency);
  const isRead = parsed.kind === 'amount' || parsed.kind === 'on_request';
  const reading = usePriceReading()(parsed);
  const isError = showProblem && !isRead;

  return (
    <Stack>
      <TextField
        label={label}
        name="price"
        autoComplete="off"
        value={value}
        hint={<span aria-live="polite">{value.trim() ? !isError && reading : emptyHint}</span>}
        error={isError ? reading : undefined}
        onChange={(event) => onChange(event.target.value)}
      />
      {parsed.kind === 'ambiguous' && parsed.choices.length > 0 && (
        <Row>
          {parsed.choices.map((amount) => (
            <Chip key={amount} onClick={() => onChange(String(amount))}>
              <bdi>{priceText(amount)}</bdi>
            </Chip>
          ))}
        </Row>
      )}
      {children}
    </Stack>
  );
}
