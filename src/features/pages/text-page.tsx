import { Mail } from 'lucide-react';
import { FormattedMessage } from 'react-intl';
import type { PageId } from '#domain/market/site.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Page } from '#src/ui/page.tsx';
import { Prose } from '#src/ui/prose.tsx';
import { RetryNotice } from '#src/ui/retry-notice.tsx';
import { useSite } from '#src/ui/site.ts';
import { Spinner } from '#src/ui/spinner.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useTextPage } from './use-text-page.ts';

/** A page of prose that ends with who runs the site and how to reach them. */
export function TextPage({ id, title }: { id: PageId; title: string }) {
  const t = useText();
  const { operator, contactEmail } = useSite();
  const { page, failed, retry } = useTextPage(id);
  if (!page) {
    return (
      <Page title={title} width="narrow">
        {failed ? <RetryNotice message={t('error.network')} retry={retry} /> : <Spinner />}
      </Page>
    );
  }
  return (
    <Page title={title} width="narrow" head={{ description: page.summary }}>
      <Prose {...page} />
      <Section
        card
        title={t('footer.operator.title')}
        description={
          <FormattedMessage
            id="footer.operator.name"
            values={{ operator: <bdi>{operator}</bdi> }}
          />
        }
      >
        <Row>
          <ButtonLink href="/contact" variant="primary" icon={Mail}>
            {t('footer.operator.write')}
          </ButtonLink>
          {contactEmail && (
            <ButtonLink href={`mailto:${contactEmail}`} variant="ghost" dir="ltr">
              {contactEmail}
            </ButtonLink>
          )}
        </Row>
      </Section>
    </Page>
  );
}
