import { Download } from 'lucide-react';
import { useState } from 'react';
import { BYTE_ORDER_MARK, csvLine } from '#domain/csv/spreadsheet-text.ts';
import { sync } from '#src/data/sync.ts';
import { refreshMarket } from '#src/data/synced-market.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { FileButton } from '../editing/file-button.tsx';
import { useAction } from '../editing/use-action.ts';

const COLUMNS = [
  'name_fr',
  'name_ar',
  'name_en',
  'district_fr',
  'district_ar',
  'aliases',
  'latitude',
  'longitude',
];
const TEMPLATE = `data:text/csv;charset=utf-8,${encodeURIComponent(BYTE_ORDER_MARK + csvLine(COLUMNS))}`;

export function PlacesFile() {
  const t = useText();
  const { busy, run } = useAction();
  const [outcome, setOutcome] = useState<{ tone: 'success' | 'danger'; text: string }>();

  async function load(file: File) {
    try {
      const { data } = await sync.upload('/admin/places/file', file);
      setOutcome({ tone: 'success', text: t('site.file.loaded', data as Record<string, number>) });
    } catch (failure) {
      // It may name a row to correct, so it stays longer than a toast would.
      return setOutcome({ tone: 'danger', text: (failure as Error).message });
    }
    await refreshMarket();
  }

  return (
    <Section card title={t('site.file.title')} description={t('site.file.lead')}>
      <Row>
        <FileButton
          label={t('site.file.choose')}
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          busy={busy}
          onChoose={(file) => run(() => load(file))}
        />
        <ButtonLink variant="ghost" icon={Download} download="places.csv" href={TEMPLATE}>
          {t('site.file.template')}
        </ButtonLink>
      </Row>
      {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
    </Section>
  );
}
