import { History } from 'lucide-react';
import { useIntl } from 'react-intl';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { type AdField, FIELD_LABELS } from './ad-form.ts';

interface Props {
  isEdit: boolean;
  fields: AdField[];
  onDiscard(): void;
}

export function RestoredNotice({ isEdit, fields, onDiscard }: Props) {
  const t = useText();
  const names = useIntl().formatList(fields.map((field) => t(FIELD_LABELS[field])));
  return (
    <Notice
      tone={isEdit ? 'warning' : 'info'}
      icon={History}
      action={
        <Button onClick={onDiscard}>
          {t(isEdit ? 'sell.restored.discard' : 'sell.restored.startAgain')}
        </Button>
      }
    >
      {isEdit ? t('sell.restored.changes', { fields: names }) : t('sell.restored.ad')}
    </Notice>
  );
}
