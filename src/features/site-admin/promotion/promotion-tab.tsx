import { BANK_DETAILS_MAX_LENGTH } from '#domain/credit/credit.ts';
import type { PriceList } from '#domain/credit/promotion.ts';
import type { Versioned } from '#domain/market/site-input.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { TextArea } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { EditorForm } from '../editing/editor-form.tsx';
import { Loaded } from '../editing/loaded.tsx';
import { savePart } from '../editing/save-part.ts';
import { useEditor } from '../editing/use-editor.ts';
import { WholeMarket } from '../editing/whole-market.tsx';
import { PRICES_PATH, PricesForm } from './prices-form.tsx';

const BANK_PATH = '/admin/credit/bank-details';
type Stored = Versioned<string>;

export function PromotionTab() {
  const t = useText();
  return (
    <Stack>
      <WholeMarket>
        {() => (
          <Loaded<Versioned<PriceList>> path={PRICES_PATH}>
            {(stored, read) => <PricesForm stored={stored} read={read} />}
          </Loaded>
        )}
      </WholeMarket>
      <Loaded<Stored> path={BANK_PATH}>
        {(stored, read) => <BankForm stored={stored} read={read} />}
      </Loaded>
      <Row>
        <ButtonLink href="/admin/credit">{t('site.promotion.credit')}</ButtonLink>
      </Row>
    </Stack>
  );
}

const formOf = ({ version, value }: Stored) => ({ version, value: { text: value } });

function BankForm({ stored, read }: { stored: Stored; read(): Promise<Stored | undefined> }) {
  const t = useText();
  const editor = useEditor({
    name: 'bank-details',
    stored: formOf(stored),
    read: () => read().then((latest) => latest && formOf(latest)),
    write: ({ version, value }) => savePart(BANK_PATH, { version, value: value.text }, read),
  });
  return (
    <Section card title={t('site.promotion.bank')} description={t('site.promotion.bankLead')}>
      <EditorForm editor={editor}>
        <TextArea
          label={t('site.promotion.bankDetails')}
          hint={t('site.promotion.bankHint')}
          rows={4}
          maxLength={BANK_DETAILS_MAX_LENGTH}
          value={editor.value.text}
          onChange={({ target }) => editor.set({ text: target.value })}
        />
      </EditorForm>
    </Section>
  );
}
