import { BadgeCheck, KeyRound, Mail, Smartphone } from 'lucide-react';
import { displayName } from '#domain/users/display-name.ts';
import type { User } from '#domain/users/user.ts';
import { request } from '#src/data/request.ts';
import { TaskButton } from '#src/features/forms/task-button.tsx';
import { Avatar } from '#src/ui/avatar.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useSite } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { EmailForm, PasswordForm, PhoneForm } from './account-forms.tsx';
import { DialogButton } from './dialog-button.tsx';
import { SettingRow, SettingRows } from './setting-row.tsx';

function PhoneRow({ user }: { user: User }) {
  const t = useText();
  const { smsCodes } = useSite();
  const { loginPhone, loginPhoneProved } = user;
  const verb = !loginPhone ? 'add' : smsCodes && !loginPhoneProved ? 'confirm' : 'change';
  return (
    <SettingRow
      picture={<Smartphone size={20} />}
      title={t('settings.phone')}
      action={
        <DialogButton label={t(`settings.${verb}`)} title={t(`settings.phone.${verb}`)}>
          {(close) => <PhoneForm user={user} onDone={close} />}
        </DialogButton>
      }
    >
      {loginPhone && (
        <p>
          <bdi dir="ltr">{loginPhone}</bdi>
        </p>
      )}
      {loginPhoneProved && (
        <Badge tone="success" icon={BadgeCheck}>
          {t('settings.phone.confirmed')}
        </Badge>
      )}
    </SettingRow>
  );
}

function EmailRow({ user }: { user: User }) {
  const t = useText();
  const [mailbox, domain] = user.email.split('@');
  const verb = user.email ? 'change' : 'add';
  return (
    <SettingRow
      picture={<Mail size={20} />}
      title={t('login.email')}
      action={
        <DialogButton label={t(`settings.${verb}`)} title={t(`settings.email.${verb}`)}>
          {(close) => <EmailForm user={user} onDone={close} />}
        </DialogButton>
      }
    >
      {user.email && (
        <p>
          <bdi>
            {mailbox}
            <wbr />@{domain}
          </bdi>
        </p>
      )}
      {!user.email && !user.loginPhoneProved && <p>{t('login.onlyEmailRecovers')}</p>}
      {user.emailConfirmed && (
        <Badge tone="success" icon={BadgeCheck}>
          {t('settings.email.confirmed')}
        </Badge>
      )}
    </SettingRow>
  );
}

export function AccountSettings({ user }: { user: User }) {
  const t = useText();
  const passwordVerb = user.codeOnly ? 'add' : 'change';

  async function sendLinkAgain() {
    await request({ method: 'POST', path: '/users/email/confirmation' });
    toast.success(t('settings.email.sent'));
  }

  return (
    <>
      <SettingRows>
        <SettingRow
          picture={<Avatar user={user} />}
          title={<bdi>{displayName(user)}</bdi>}
          action={
            <ButtonLink href="/profile" size="small" aria-label={t('settings.changeProfile')}>
              {t('settings.change')}
            </ButtonLink>
          }
        />
        <PhoneRow user={user} />
        <EmailRow user={user} />
        <SettingRow
          picture={<KeyRound size={20} />}
          title={t('login.password')}
          action={
            <DialogButton
              label={t(`settings.${passwordVerb}`)}
              title={t(`settings.password.${passwordVerb}`)}
            >
              {(close) => <PasswordForm user={user} onDone={close} />}
            </DialogButton>
          }
        />
      </SettingRows>
      {user.email && !user.emailConfirmed && (
        <Notice
          tone="warning"
          action={<TaskButton task={sendLinkAgain}>{t('settings.email.resend')}</TaskButton>}
        >
          {t('settings.email.unconfirmed')}
        </Notice>
      )}
    </>
  );
}
