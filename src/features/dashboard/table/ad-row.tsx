import { CloudUpload } from 'lucide-react';
import { useIntl } from 'react-intl';
import { Link } from 'wouter';
import type { AdTotals } from '#domain/listings/ad-totals.ts';
import { isExpired } from '#domain/listings/bulk-change.ts';
import { expiresSoon } from '#domain/listings/renewal.ts';
import { DAY_MS } from '#domain/timing.ts';
import { useShownPhoto } from '#src/data/use-local-photo.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { AdIcon } from '#src/features/ad-cards/ad-icon.tsx';
import { ListingMarks } from '#src/features/ad-cards/listing-marks.tsx';
import { AdProblem } from '#src/features/sell/ad-problem.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { AdActions } from '../ad-actions.tsx';
import { EditablePrice } from './editable-price.tsx';
import styles from './table.module.css';

interface Props {
  listing: MyListing;
  /** Undefined until the server has given them once. */
  totals: Omit<AdTotals, 'id'> | undefined;
  hasReferences: boolean;
  isSelected: boolean;
  onSelect(on: boolean): void;
}

/** A row of the table, which the styles lay out as a card on a narrow screen. */
export function AdRow({ listing, totals, hasReferences, isSelected, onSelect }: Props) {
  const t = useText();
  const { formatNumber } = useIntl();
  const photo = useShownPhoto(listing.photos[0]);
  const { id, title, onServer, unsent, refusal } = listing;
  const editPath = `/listings/${id}/edit`;
  // The badge and the button say all there is to say of an expiry.
  const hasProblem = unsent.length > 0 || !isExpired(listing);

  return (
    <tr className={isSelected ? styles.selected : undefined}>
      <td className={styles.check}>
        <Checkbox
          hideLabel
          label={t('dashboard.table.select', { title })}
          checked={isSelected}
          onChange={({ target }) => onSelect(target.checked)}
        />
      </td>
      <th scope="row" className={styles.title}>
        <Photo
          className={styles.photo}
          photo={photo}
          alt=""
          sizes="96px"
          icon={<AdIcon category={listing.category} />}
        />
        <Link href={onServer ? `/listings/${id}` : editPath}>
          <bdi>
            <UserText text={title} />
          </bdi>
        </Link>
        <div className={styles.problems}>
          {hasProblem && (
            <AdProblem
              listing={listing}
              action={<ButtonLink href={editPath}>{t('dashboard.fix')}</ButtonLink>}
            />
          )}
          {refusal && <Notice tone="warning">{t('dashboard.bulk.refusal', refusal)}</Notice>}
        </div>
      </th>
      {hasReferences && (
        <td className={styles.reference}>
          <bdi>{listing.reference}</bdi>
        </td>
      )}
      <td className={styles.price}>
        <EditablePrice listing={listing} />
      </td>
      <td className={styles.expiry}>
        <StatusMarks listing={listing} />
      </td>
      {(['views', 'leads'] as const).map((measure) => (
        <td key={measure} className={styles[measure]}>
          <span className={styles.phoneLabel}>{t(`dashboard.column.${measure}`)} </span>
          {totals ? formatNumber(totals[measure]) : '–'}
        </td>
      ))}
      <td className={styles.actions}>
        <AdActions listing={listing} />
      </td>
    </tr>
  );
}

function StatusMarks({ listing }: { listing: MyListing }) {
  const t = useText();
  const { onServer, unsent, waitsInBulk, status, expiresAt } = listing;
  const now = new Date();
  const daysLeft = expiresAt
    ? Math.max(1, Math.ceil((Date.parse(expiresAt) - now.getTime()) / DAY_MS))
    : 0;
  return (
    <div className={styles.marks}>
      {status === 'approved' && daysLeft > 0 && (
        <Badge tone={expiresSoon(listing, now) ? 'warning' : 'success'}>
          {t('dashboard.daysLeft', { days: daysLeft })}
        </Badge>
      )}
      {onServer && <ListingMarks own className={styles.marks} listing={listing} />}
      {(unsent.length > 0 || waitsInBulk) && (
        <Badge icon={CloudUpload}>{t('dashboard.unsent')}</Badge>
      )}
    </div>
  );
}
