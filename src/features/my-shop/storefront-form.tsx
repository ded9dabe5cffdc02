import { HANDLE_LENGTH, type Shop } from '#domain/shops/shop.ts';
import { shopPath } from '#domain/shops/shop-links.ts';
import { fold } from '#domain/text/fold.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Switch } from '#src/ui/checkbox.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { TextArea, TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { HoursField } from './hours-field.tsx';
import { PictureField } from './picture-field.tsx';
import { ShopForm } from './shop-form.tsx';
import { useShopForm } from './use-shop-form.ts';

function handleFrom(name: string): string {
  const words = fold(name)
    .slice(0, HANDLE_LENGTH.max)
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? '';
}

export function StorefrontForm({ shop, showsPhone }: { shop: Shop; showsPhone: boolean }) {
  const t = useText();
  const isNew = !shop.handle;
  const form = useShopForm(
    shop,
    ['published', 'name', 'handle', 'logo', 'cover', 'description', 'address', 'hours'],
    isNew ? { published: true } : {},
  );
  const { shown, edit } = form;

  /** A new shop's address follows its name, until its owner types another. */
  function rename(name: string) {
    const follows = isNew && shown.handle === handleFrom(shown.name);
    edit({ name, ...(follows && { handle: handleFrom(name) }) });
  }

  return (
    <Section card title={t('my-shop.storefront')} description={t('my-shop.storefront.lead')}>
      <ShopForm form={form} submitLabel={t('my-shop.save')}>
        {shop.takenDown && <Notice tone="danger">{t('my-shop.takenDown')}</Notice>}
        <TextField
          label={t('my-shop.name')}
          autoComplete="organization"
          {...form.text('name')}
          onChange={({ target }) => rename(target.value)}
        />
        <TextField
          label={t('my-shop.handle')}
          hint={
            <>
              <bdi dir="ltr">{location.host + shopPath(shown.handle.toLowerCase())}</bdi>
              <br />
              {t(isNew ? 'my-shop.handle.letters' : 'my-shop.handle.hint')}
            </>
          }
          dir="ltr"
          autoCapitalize="none"
          spellCheck={false}
          {...form.text('handle')}
          onChange={({ target }) => edit({ handle: target.value.replace(/\s/g, '-') })}
        />
        <PictureField name="logo" id={shown.logo} onChange={(logo) => edit({ logo })} />
        <PictureField name="cover" id={shown.cover} onChange={(cover) => edit({ cover })} />
        <TextArea label={t('my-shop.description')} optional {...form.text('description')} />
        <TextField
          label={t('my-shop.address')}
          optional
          autoComplete="street-address"
          {...form.text('address')}
        />
        <HoursField
          hours={shown.hours}
          error={form.errorOf('hours')}
          onChange={(hours) =>
            edit({ hours, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone })
          }
        />
        <Notice
          action={
            <ButtonLink href="/profile" size="small">
              {t('my-shop.phone.change')}
            </ButtonLink>
          }
        >
          {t(showsPhone ? 'my-shop.phone.shown' : 'my-shop.phone.hidden')}
        </Notice>
        <Switch
          label={t('my-shop.published')}
          checked={shown.published}
          onChange={({ target }) => edit({ published: target.checked })}
        />
      </ShopForm>
    </Section>
  );
}
