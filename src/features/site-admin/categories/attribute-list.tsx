import { ArrowDown, ArrowUp, ChevronDown, ChevronUp, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { allAttributes } from '#domain/market/categories.ts';
import { writtenText } from '#domain/market/site.ts';
import { spliced } from '#domain/spliced.ts';
import { Button } from '#src/ui/button.tsx';
import { Menu, MenuItem } from '#src/ui/menu.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Row } from '#src/ui/stack.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { matching } from '../editing/entry-list.tsx';
import { PickDialog } from '../editing/merge-dialog.tsx';
import styles from '../site-admin.module.css';
import { type AttributeDraft, BLANK_ATTRIBUTE, draftOf } from './attribute-draft.ts';
import { AttributeFields } from './attribute-fields.tsx';

interface Props {
  value: AttributeDraft[];
  onChange(attributes: AttributeDraft[]): void;
}

export function AttributeList({ value, onChange }: Props) {
  const t = useText();
  const { language } = useLocale();
  const [opened, setOpened] = useState<number>();
  const [isBorrowing, setBorrowing] = useState(false);
  const others = allAttributes(useMarket()).filter(({ id }) => !value.some((own) => own.id === id));

  function rearrange(attributes: AttributeDraft[], open?: number) {
    onChange(attributes);
    setOpened(open);
    setBorrowing(false);
  }

  function row(attribute: AttributeDraft, index: number) {
    const name = writtenText(attribute.names, language) || t('site.field.new');
    const rest = spliced(value, index, 1);
    const isOpen = index === opened;
    return (
      <li key={attribute.id ?? index}>
        <div className={styles.entry}>
          <button
            type="button"
            className={styles.label}
            aria-expanded={isOpen}
            onClick={() => setOpened(isOpen ? undefined : index)}
          >
            {isOpen ? <ChevronUp size={20} aria-hidden /> : <ChevronDown size={20} aria-hidden />}
            <span>
              <bdi>{name}</bdi>{' '}
              <span className={styles.quiet}>{t(`site.field.kind.${attribute.kind}`)}</span>
            </span>
          </button>
          <Menu label={t('site.actions', { name })}>
            {index > 0 && (
              <MenuItem
                icon={ArrowUp}
                onClick={() => rearrange(spliced(rest, index - 1, 0, attribute))}
              >
                {t('site.moveUp')}
              </MenuItem>
            )}
            {index < rest.length && (
              <MenuItem
                icon={ArrowDown}
                onClick={() => rearrange(spliced(rest, index + 1, 0, attribute))}
              >
                {t('site.moveDown')}
              </MenuItem>
            )}
            <MenuItem icon={Trash2} danger onClick={() => rearrange(rest)}>
              {t('site.remove')}
            </MenuItem>
          </Menu>
        </div>
        {isOpen && (
          <AttributeFields
            value={attribute}
            set={(changes) => onChange(spliced(value, index, 1, { ...attribute, ...changes }))}
          />
        )}
      </li>
    );
  }

  return (
    <fieldset className={styles.group} {...oneTap}>
      <legend>{t('site.fields')}</legend>
      <p className={styles.quiet}>{t('site.fields.hint')}</p>
      <ul className={styles.rows}>{value.map(row)}</ul>
      <Row>
        <Button icon={Plus} onClick={() => rearrange([...value, BLANK_ATTRIBUTE], value.length)}>
          {t('site.field.add')}
        </Button>
        {others.length > 0 && (
          <Button variant="ghost" onClick={() => setBorrowing(true)}>
            {t('site.field.borrow')}
          </Button>
        )}
      </Row>
      {isBorrowing && (
        <PickDialog
          title={t('site.field.borrow')}
          find={(typed) =>
            matching(others, typed).map(({ id, names }) => ({ id, label: names[language] }))
          }
          onPick={({ id }) =>
            rearrange([...value, ...others.filter((each) => each.id === id).map(draftOf)])
          }
          onClose={() => setBorrowing(false)}
        />
      )}
    </fieldset>
  );
}
