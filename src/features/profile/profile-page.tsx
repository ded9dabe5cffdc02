import { Settings } from 'lucide-react';
import { useProfile } from '#src/data/use-profile.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Page } from '#src/ui/page.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './profile.module.css';
import { ProfileCard } from './profile-card.tsx';
import { ProfileForm } from './profile-form.tsx';

export default function ProfilePage() {
  const t = useText();
  const user = useProfile();
  return (
    <Page
      title={t('profile.title')}
      width="medium"
      actions={
        <ButtonLink href="/settings" icon={Settings} size="small">
          {t('headers.settings')}
        </ButtonLink>
      }
    >
      {user && (
        <div className={styles.columns}>
          <ProfileCard user={user} />
          <ProfileForm user={user} />
        </div>
      )}
    </Page>
  );
}
