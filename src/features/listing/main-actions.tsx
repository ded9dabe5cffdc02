import { MessageCircle, Pencil, Phone, Search } from 'lucide-react';
import { useState } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { request } from '#src/data/request.ts';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { browsePath } from '#src/features/browse/browse-address.ts';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { oneTapLink } from '#src/ui/one-tap.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import type { RevealedPhone } from './phone-dialog.tsx';
import { listingPath } from './use-listing.ts';

const PhoneDialog = lazyPart(() =>
  import('./phone-dialog.tsx').then((module) => module.PhoneDialog),
);

const MAIN = { variant: 'primary', size: 'large' } as const;

function PhoneButton({ listing: { id, title } }: { listing: Listing }) {
  const t = useText();
  const asMember = useMemberAction();
  const [phone, setPhone] = useState<RevealedPhone>();
  const [state, setState] = useState<'asking' | 'shown'>();

  async function reveal() {
    if (phone) return setState('shown');
    setState('asking');
    const call = request<RevealedPhone>({ method: 'POST', path: `${listingPath(id)}/phone` });
    const { data } = await call.finally(() => setState(undefined));
    setPhone(data);
    setState('shown');
  }

  return (
    <>
      <Button size="large" icon={Phone} busy={state === 'asking'} onClick={() => asMember(reveal)}>
        {t('listing.phone.show')}
      </Button>
      {state === 'shown' && phone && (
        <PhoneDialog {...phone} title={title} onClose={() => setState(undefined)} />
      )}
    </>
  );
}

/** What this reader most likely came to do. */
export function MainActions({ listing }: { listing: Listing }) {
  const t = useText();
  const { user } = useSession();
  const { id, seller, status, category } = listing;

  if (user?.id === seller.id) {
    return (
      <>
        <ButtonLink {...MAIN} href={`${listingPath(id)}/edit`} icon={Pencil}>
          {t('listing.edit')}
        </ButtonLink>
        <ButtonLink size="large" href="/dashboard">
          {t('headers.myAds')}
        </ButtonLink>
      </>
    );
  }
  if (status !== 'approved') {
    return (
      <ButtonLink {...MAIN} href={browsePath({ category })} icon={Search}>
        {t('listing.findAnother')}
      </ButtonLink>
    );
  }
  return (
    <>
      <ButtonLink {...MAIN} {...oneTapLink} href={`/messages?listing=${id}`} icon={MessageCircle}>
        {t('listing.message')}
      </ButtonLink>
      {seller.hasPhone && <PhoneButton listing={listing} />}
    </>
  );
}
