import type { ReactNode } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { Section } from '#src/ui/card.tsx';
import { ListingGrid } from './listing-grid.tsx';

interface Props {
  title: string;
  listings: Listing[] | undefined;
  action?: ReactNode;
}

/** A titled row of ads, absent while there are none. */
export function ListingShelf({ title, listings, action }: Props) {
  if (!listings?.length) return null;
  return (
    <Section title={title} action={action}>
      <ListingGrid listings={listings} shelf />
    </Section>
  );
}
