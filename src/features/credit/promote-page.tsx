import { useParams } from 'wouter';
import { hasPrice, type PromotionOffer } from '#domain/credit/promotion.ts';
import { isUnreachable } from '#domain/sync/sync-error.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { ErrorPage } from '#src/features/errors/error-page.tsx';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { Card, Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Page } from '#src/ui/page.tsx';
import { useSite } from '#src/ui/site.ts';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './credit.module.css';
import { Figures } from './figures.tsx';
import { NeedsNetwork } from './needs-network.tsx';
import { PromotionChoices } from './promotion-choices.tsx';
import { PromotionResults } from './promotion-results.tsx';
import { useAmountText } from './use-amount.ts';
import { useReloadOnNews } from './use-reload-on-news.ts';
import { VoucherForm } from './voucher-form.tsx';

export default function PromotePage() {
  const t = useText();
  const { id = '' } = useParams();
  const { hasPromotion } = useSite();
  const path = `/listings/${encodeURIComponent(id)}/promotions`;
  const { body, error, reload } = useRemote<{ data: PromotionOffer }>(path);
  useReloadOnNews(reload);
  const offer = body?.data;
  const isFree = !hasPromotion && offer?.bought === 0 && !hasPrice(offer.prices);
  if (isFree || error?.status === 403 || error?.status === 404) return <ErrorPage status={404} />;

  return (
    <Page
      title={t('credit.promote.title')}
      lead={offer && <bdi>{offer.title}</bdi>}
      back="/dashboard"
      width="narrow"
    >
      <NeedsNetwork />
      {error && !(offer && isUnreachable(error)) && <LoadFailure {...{ error, reload }} />}
      {!offer && !error && <Spinner />}
      {offer && <Offer {...{ path, offer, reload }} />}
      {offer && offer.promotions.length > 0 && (
        <Section title={t('credit.results')} description={t('credit.results.lead')}>
          {offer.promotions.map((promotion) => (
            <PromotionResults key={promotion.id} promotion={promotion} />
          ))}
        </Section>
      )}
    </Page>
  );
}

function Offer(props: Parameters<typeof PromotionChoices>[0]) {
  const t = useText();
  const amountText = useAmountText();
  const { prices, balance, obstacle } = props.offer;
  const refusal = hasPrice(prices) ? obstacle : 'promotion_unavailable';
  if (refusal) return <Notice tone="neutral">{t(`error.${refusal}`)}</Notice>;
  return (
    <>
      <Card className={styles.headline}>
        <Figures facts={[[t('credit.balance'), amountText(balance)]]} />
        <ButtonLink href="/wallet">{t('credit.add')}</ButtonLink>
      </Card>
      <PromotionChoices {...props} />
      {Object.values(prices).some((price) => (price ?? 0) > balance) && (
        <VoucherForm reload={props.reload} />
      )}
    </>
  );
}
