import { Check, Pencil, X } from 'lucide-react';
import { type FormEvent, useEffect, useRef, useState } from 'react';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { showFailure } from '#src/data/show-failure.ts';
import { sync } from '#src/data/sync.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { AdPrice } from '#src/features/ad-cards/ad-price.tsx';
import { PriceField } from '#src/features/forms/price-field.tsx';
import { Button, IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './table.module.css';

export function EditablePrice({ listing }: { listing: MyListing }) {
  const t = useText();
  const [isEditing, setEditing] = useState<boolean>();
  if (isEditing) return <PriceForm listing={listing} onClose={() => setEditing(false)} />;
  return (
    <button
      type="button"
      data-repeatable
      className={styles.priceButton}
      // biome-ignore lint/a11y/noAutofocus: it takes the focus back from the form that it opened
      autoFocus={isEditing === false}
      onClick={() => setEditing(true)}
    >
      <span className="visually-hidden">
        {t('dashboard.price.change', { title: listing.title })}{' '}
      </span>
      <AdPrice ad={listing} />
      <Pencil size={14} aria-hidden />
    </button>
  );
}

function PriceForm({ listing, onClose }: { listing: MyListing; onClose(): void }) {
  const t = useText();
  const { currency } = useMarket();
  // A price that another device sets meanwhile is a conflict, and is not overwritten unseen.
  const [base] = useState(listing.price);
  const [typed, setTyped] = useState(base === null ? '' : String(base));
  const [wasTried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const input = form.current?.querySelector('input');
    input?.focus();
    input?.select();
  }, []);

  function save(event: FormEvent) {
    event.preventDefault();
    const parsed = parsePrice(typed, currency);
    if (parsed.kind !== 'amount' && parsed.kind !== 'on_request') return setTried(true);
    const price = parsed.kind === 'amount' ? parsed.amount : null;
    if (price === base) return onClose();
    const payload = { id: listing.id, changes: { price }, base: { price: base } };
    sync.perform({ type: 'editListing', payload }).then(onClose, showFailure);
  }

  return (
    <form
      ref={form}
      className={styles.priceForm}
      onSubmit={save}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <PriceField
        label={t('sell.price')}
        value={typed}
        emptyHint={t('sell.price.hint')}
        showProblem={wasTried}
        onChange={setTyped}
      />
      <div>
        <Button type="submit" variant="primary" size="small" icon={Check}>
          {t('dashboard.price.save')}
        </Button>
        <IconButton icon={X} label={t('ui.cancel')} onClick={onClose} />
      </div>
    </form>
  );
}
