import { AWAY_TIMES, type Shop } from '#domain/shops/shop.ts';
import { Section } from '#src/ui/card.tsx';
import { Select } from '#src/ui/select.tsx';
import { TextArea } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { ShopForm } from './shop-form.tsx';
import { useShopForm } from './use-shop-form.ts';

export function AwayForm({ shop }: { shop: Shop }) {
  const t = useText();
  const form = useShopForm(shop, ['awayWhen', 'awayText']);
  return (
    <Section card title={t('my-shop.away')} description={t('my-shop.away.lead')}>
      <ShopForm form={form} submitLabel={t('my-shop.away.save')}>
        <Select
          label={t('my-shop.away.when')}
          error={form.errorOf('hours')}
          value={form.shown.awayWhen}
          onChange={({ target }) => form.edit({ awayWhen: AWAY_TIMES[target.selectedIndex] })}
        >
          {AWAY_TIMES.map((when) => (
            <option key={when} value={when}>
              {t(`my-shop.away.when.${when}`)}
            </option>
          ))}
        </Select>
        <TextArea label={t('my-shop.away.text')} rows={3} {...form.text('awayText')} />
      </ShopForm>
    </Section>
  );
}
