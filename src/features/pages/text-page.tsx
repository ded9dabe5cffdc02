import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { ServerData } from '#src/data/server-data.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Page } from '#src/ui/page.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './text-page.module.css';

interface Site {
  operator: string;
  contactEmail: string | null;
}

export const siteData: ServerData = () => ['/site'];

interface Props {
  title: string;
  lead: string;
  children: ReactNode;
}

/** A page of prose that ends with who runs the site and how to reach them. */
export function TextPage({ title, lead, children }: Props) {
  const t = useText();
  const site = useRemote<{ data: Site }>('/site').body?.data;
  return (
    <Page title={title} lead={lead} width="narrow" head={{ description: lead }}>
      {children}
      <Section
        card
        title={t('footer.operator.title')}
        description={
          site && (
            <FormattedMessage
              id="footer.operator.name"
              values={{ operator: <bdi>{site.operator}</bdi> }}
            />
          )
        }
      >
        <Row>
          <ButtonLink href="/contact" variant="primary" icon={Mail}>
            {t('footer.operator.write')}
          </ButtonLink>
          {site?.contactEmail && (
            <ButtonLink href={`mailto:${site.contactEmail}`} variant="ghost" dir="ltr">
              {site.contactEmail}
            </ButtonLink>
          )}
        </Row>
      </Section>
    </Page>
  );
}

export function Clause({ title, children }: { title: string; children: string }) {
  return (
    <section className={styles.clause}>
      <h2>{title}</h2>
      <p>{children}</p>
    </section>
  );
}
