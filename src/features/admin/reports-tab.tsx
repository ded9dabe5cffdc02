import { Flag, MessagesSquare } from 'lucide-react';
import { useState } from 'react';
import type { Report, Resolution } from '#domain/trust/moderation.ts';
import { Badge } from '#src/ui/badge.tsx';
import { Button } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdminListView } from './admin-list-view.tsx';
import { ReportSummary } from './report-summary.tsx';
import { ReportedThread } from './reported-thread.tsx';
import { useAdminList } from './use-admin-list.ts';
import { ViewChoice } from './view-choice.tsx';

export function ReportsTab() {
  const t = useText();
  const [status, setStatus] = useState<'open' | 'closed'>('open');
  const [reading, setReading] = useState<Report>();
  const [upholding, setUpholding] = useState<Report>();
  const list = useAdminList<Report>(`/admin/reports?status=${status}`);
  const resolve = ({ id }: Report, body: Partial<Resolution>) =>
    list.act({ method: 'POST', path: `/admin/reports/${id}/resolve`, body });
  const reopen = ({ id }: Report) =>
    list.act({ method: 'POST', path: `/admin/reports/${id}/reopen` });

  return (
    <Stack {...oneTap}>
      <ViewChoice
        labels={{ open: t('admin.open'), closed: t('admin.closed') }}
        value={status}
        onChange={setStatus}
      />
      <AdminListView list={list} icon={Flag} empty={t('admin.reports.empty')}>
        {(report) => (
          <>
            <ReportSummary report={report} />
            {report.outcome ? (
              <Row>
                <Badge>{t(`admin.outcome.${report.outcome}`)}</Badge>
                {report.mayDecide && (
                  <Button size="small" onClick={() => reopen(report)}>
                    {t('admin.contact.reopen')}
                  </Button>
                )}
              </Row>
            ) : !report.mayDecide ? (
              <Badge>{t('admin.reports.forColleague')}</Badge>
            ) : (
              <Row>
                {report.hasThread && (
                  <Button size="small" icon={MessagesSquare} onClick={() => setReading(report)}>
                    {t('admin.reports.read')}
                  </Button>
                )}
                <Button size="small" variant="primary" onClick={() => setUpholding(report)}>
                  {t('admin.reports.uphold')}
                </Button>
                <Button size="small" onClick={() => resolve(report, { outcome: 'dismissed' })}>
                  {t('admin.reports.dismiss')}
                </Button>
              </Row>
            )}
          </>
        )}
      </AdminListView>
      {reading && <ReportedThread report={reading} onClose={() => setReading(undefined)} />}
      {upholding && (
        <UpholdDialog
          report={upholding}
          onClose={() => setUpholding(undefined)}
          onConfirm={(steps) => {
            setUpholding(undefined);
            void resolve(upholding, { outcome: 'upheld', ...steps });
          }}
        />
      )}
    </Stack>
  );
}

const REMOVALS = {
  listing: 'admin.reports.takeDown',
  review: 'admin.reports.removeReview',
  shop: 'admin.reports.takeDownShop',
};

interface UpholdProps {
  report: Report;
  onConfirm(steps: Omit<Resolution, 'outcome'>): void;
  onClose(): void;
}

function UpholdDialog({ report, onConfirm, onClose }: UpholdProps) {
  const { subject, accused } = report;
  const t = useText();
  const isRemovable = subject === 'listing' || subject === 'review' || subject === 'shop';
  const [remove, setRemove] = useState(isRemovable);
  const [suspend, setSuspend] = useState(false);
  return (
    <ConfirmDialog
      open
      title={t('admin.reports.whatNext')}
      confirmLabel={t('admin.reports.confirm')}
      onConfirm={() => onConfirm({ remove, suspend })}
      onClose={onClose}
    >
      <Stack>
        <ReportSummary report={report} />
        <div>
          {isRemovable && (
            <Checkbox
              label={t(REMOVALS[subject])}
              checked={remove}
              onChange={({ target }) => setRemove(target.checked)}
            />
          )}
          {report.maySuspend && (
            <Checkbox
              label={t('admin.users.suspendName', { name: accused.username })}
              hint={t('admin.users.suspendHint')}
              checked={suspend}
              onChange={({ target }) => setSuspend(target.checked)}
            />
          )}
        </div>
      </Stack>
    </ConfirmDialog>
  );
}
