import { Store } from 'lucide-react';
import { BLANK_SHOP } from '#domain/shops/blank-shop.ts';
import { shopPath } from '#domain/shops/shop-links.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { profile } from '#src/db/queries/profile.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AwayForm } from './away-form.tsx';
import { RepliesForm } from './replies-form.tsx';
import { StorefrontForm } from './storefront-form.tsx';

export default function MyShopPage() {
  const t = useText();
  const user = useReplica(profile);
  const shop = user?.shop ?? BLANK_SHOP;
  return (
    <Page
      title={t('my-shop.title')}
      width="narrow"
      actions={
        shop.published && (
          <ButtonLink href={shopPath(shop.handle)} icon={Store} size="small">
            {t('my-shop.view')}
          </ButtonLink>
        )
      }
    >
      {user ? (
        <>
          <StorefrontForm shop={shop} showsPhone={Boolean(user.showPhone && user.phone)} />
          <RepliesForm shop={shop} />
          <AwayForm shop={shop} />
        </>
      ) : (
        <Spinner />
      )}
    </Page>
  );
}
