import { type Action, dispatchOf } from '#domain/sync/actions.ts';
import { useLocalPhoto } from '#src/data/use-local-photo.ts';
import { Price } from '#src/ui/price.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './outbox-sheet.module.css';

function priceOf({ type, payload }: Action): number | null | undefined {
  if (type === 'createListing') return payload.fields.price;
  if (type === 'editListing') return payload.changes.price;
}

/** The price and the new photos of an unsent action, which tell it from others of its kind. */
export function EntryAttachments({ action }: { action: Action }) {
  const price = priceOf(action);
  const { photos = [] } = dispatchOf(action);
  return (
    <div className={styles.attachments}>
      {photos.map((id, index) => (
        <Thumbnail key={id} id={id} number={index + 1} />
      ))}
      {price !== undefined && <Price amount={price} />}
    </div>
  );
}

function Thumbnail({ id, number }: { id: string; number: number }) {
  const t = useText();
  const url = useLocalPhoto(id);
  return url ? <img src={url} alt={t('outbox.photo', { number })} /> : null;
}
