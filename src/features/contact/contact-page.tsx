import { CircleHelp, Send } from 'lucide-react';
import { useState } from 'react';
import { FormattedMessage } from 'react-intl';
import { CONTACT_TOPICS, newContactMessageSchema } from '#domain/contact/contact-message.ts';
import { displayName } from '#domain/users/display-name.ts';
import { request } from '#src/data/request.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { Form } from '#src/features/forms/form.tsx';
import { Outcome } from '#src/features/forms/outcome.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Card } from '#src/ui/card.tsx';
import { Page } from '#src/ui/page.tsx';
import { Select } from '#src/ui/select.tsx';
import { TextArea, TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './contact-page.module.css';

export default function ContactPage() {
  const t = useText();
  const { user } = useSession();
  const [replyTo, setReplyTo] = useState<string>();
  const form = useForm(newContactMessageSchema, async (body) => {
    await request({ method: 'POST', path: '/contact', body });
    setReplyTo(body.email ?? body.phone);
  });

  if (replyTo) {
    return (
      <Page title={t('contact.title')} heading="own" width="narrow">
        <Outcome
          icon={Send}
          title={t('contact.sent')}
          action={<ButtonLink href="/browse">{t('ui.errorPage.browse')}</ButtonLink>}
        >
          <FormattedMessage
            id="contact.sentText"
            values={{
              email: (
                <bdi key="email" dir="ltr">
                  {replyTo}
                </bdi>
              ),
            }}
          />
        </Outcome>
      </Page>
    );
  }

  return (
    <Page
      title={t('contact.title')}
      lead={t('contact.lead')}
      width="narrow"
      actions={
        <ButtonLink href="/help" icon={CircleHelp} size="small">
          {t('contact.help')}
        </ButtonLink>
      }
    >
      <Card>
        <Form form={form} submitLabel={t('contact.submit')}>
          <div className={styles.sender} key={user?.id}>
            <TextField
              label={t('contact.name')}
              autoComplete="name"
              defaultValue={user ? displayName(user) : undefined}
              {...form.field('name')}
            />
            <TextField
              label={t('contact.email')}
              type="email"
              autoComplete="email"
              defaultValue={user?.email}
              {...form.field('email')}
            />
          </div>
          {!user?.email && (
            <TextField
              key={user?.loginPhone}
              label={t('contact.phone')}
              type="tel"
              autoComplete="tel"
              defaultValue={user?.loginPhone ?? undefined}
              {...form.field('phone')}
            />
          )}
          <Select label={t('contact.topic')} {...form.field('topic')}>
            {CONTACT_TOPICS.map((topic) => (
              <option key={topic} value={topic}>
                {t(`contact.topics.${topic}`)}
              </option>
            ))}
          </Select>
          <TextArea
            label={t('contact.message')}
            hint={t('contact.messageHint')}
            dir="auto"
            rows={7}
            {...form.field('message')}
          />
        </Form>
      </Card>
    </Page>
  );
}
