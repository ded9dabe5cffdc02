import { Circle, CircleCheck } from 'lucide-react';
import type { Checklist, ChecklistStep } from '#domain/market/site-input.ts';
import { request } from '#src/data/request.ts';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { Loaded } from './editing/loaded.tsx';
import { useAction } from './editing/use-action.ts';
import styles from './site-admin.module.css';
import { tabPath } from './tab-path.ts';

const PATH = '/admin/site/checklist';

/** The other steps are settings of the server. */
const SCREENS: Partial<Record<ChecklistStep, string>> = {
  brand: tabPath('brand'),
  logo: tabPath('brand'),
  contact: tabPath('brand'),
  terms: tabPath('pages', { id: 'terms' }),
  privacy: tabPath('pages', { id: 'privacy' }),
  categories: tabPath('categories'),
  places: tabPath('places'),
};

export function ChecklistTab() {
  const t = useText();
  return (
    <Loaded<Checklist> path={PATH}>
      {(steps, reload) => (
        <Section
          title={t('site.start.title')}
          description={t('site.start.progress', {
            done: steps.filter(({ state }) => state !== 'open').length,
            total: steps.length,
          })}
        >
          <ul className={styles.rows} {...oneTap}>
            {steps.map((step) => (
              <Step key={step.id} {...step} reload={reload} />
            ))}
          </ul>
        </Section>
      )}
    </Loaded>
  );
}

function Step({ id, state, reload }: Checklist[number] & { reload(): Promise<unknown> }) {
  const t = useText();
  const { busy, run } = useAction();
  const isOpen = state === 'open';
  const Icon = isOpen ? Circle : CircleCheck;
  const screen = SCREENS[id];
  const toggle = () =>
    run(() =>
      request({ method: 'PUT', path: `${PATH}/${id}`, body: { accepted: isOpen } }).then(reload),
    );

  return (
    <li className={styles.task}>
      <div className={styles.label}>
        <Icon
          role="img"
          aria-label={t(isOpen ? 'site.start.open' : 'site.start.done')}
          data-done={!isOpen}
        />
        <div>
          <strong>{t(`site.step.${id}`)}</strong>
          {isOpen && <p className={styles.quiet}>{t(`site.step.${id}.hint`)}</p>}
        </div>
      </div>
      {state !== 'done' && (
        <Row>
          {isOpen && screen && (
            <ButtonLink href={screen} size="small">
              {t('site.start.go')}
            </ButtonLink>
          )}
          <Button size="small" variant="ghost" busy={busy} onClick={toggle}>
            {t(isOpen ? 'site.start.accept' : 'site.start.reopen')}
          </Button>
        </Row>
      )}
    </li>
  );
}
