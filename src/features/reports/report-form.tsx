import { type FormEvent, useId, useState } from 'react';
import { NOTE_MAX_LENGTH } from '#domain/limits.ts';
import type { NewReport } from '#domain/trust/report.ts';
import { REPORT_REASONS } from '#domain/trust/report-reasons.ts';
import { sync } from '#src/data/sync.ts';
import { Button } from '#src/ui/button.tsx';
import { Radio } from '#src/ui/checkbox.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { TextArea } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';

interface Props extends Pick<NewReport, 'subject' | 'subjectId'> {
  onClose(): void;
}

export function ReportForm({ subject, subjectId, onClose }: Props) {
  const t = useText();
  const formId = useId();
  const [reason, setReason] = useState<NewReport['reason']>();
  const [details, setDetails] = useState('');
  const [failure, setFailure] = useState<string>();

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!reason) return setFailure(t('reports.chooseReason'));
    sync.perform({ type: 'report', payload: { subject, subjectId, reason, details } }).then(
      () => {
        toast.success(t('reports.sent'));
        onClose();
      },
      (error: Error) => setFailure(error.message),
    );
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title={t(`reports.title.${subject}`)}
      actions={
        <Button type="submit" form={formId} variant="primary">
          {t('reports.send')}
        </Button>
      }
    >
      <form id={formId} onSubmit={submit}>
        <Stack>
          <p>{t(subject === 'message' ? 'reports.threadIsShown' : 'reports.staysPrivate')}</p>
          {failure && <Notice tone="danger">{failure}</Notice>}
          <div role="radiogroup" aria-label={t('reports.reason')}>
            {REPORT_REASONS.map((code) => (
              <Radio
                key={code}
                name="reason"
                label={t(`reports.reason.${code}`)}
                checked={reason === code}
                onChange={() => setReason(code)}
              />
            ))}
          </div>
          <TextArea
            label={t('reports.details')}
            optional
            rows={3}
            maxLength={NOTE_MAX_LENGTH}
            value={details}
            onChange={(event) => setDetails(event.target.value)}
          />
        </Stack>
      </form>
    </Dialog>
  );
}
