import { Plus, Trash2 } from 'lucide-react';
import { MOST_SAVED_REPLIES, type Shop } from '#domain/shops/shop.ts';
import { Button, IconButton } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { TextArea } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './my-shop.module.css';
import { ShopForm } from './shop-form.tsx';
import { useShopForm } from './use-shop-form.ts';

export function RepliesForm({ shop }: { shop: Shop }) {
  const t = useText();
  const form = useShopForm(shop, ['replies']);
  const replies = form.shown.replies.length > 0 ? form.shown.replies : [''];
  const error = form.errorOf('replies');
  const replace = (at: number, ...texts: string[]) =>
    form.edit({ replies: [...replies.slice(0, at), ...texts, ...replies.slice(at + 1)] });

  return (
    <Section card title={t('my-shop.replies')} description={t('my-shop.replies.lead')}>
      <ShopForm form={form} submitLabel={t('my-shop.replies.save')}>
        <div className={styles.group} {...oneTap}>
          {replies.map((reply, at) => (
            <div key={at} className={styles.reply}>
              <TextArea
                label={t('my-shop.replies.number', { number: at + 1 })}
                rows={2}
                value={reply}
                onChange={({ target }) => replace(at, target.value)}
              />
              <IconButton
                icon={Trash2}
                label={t('my-shop.replies.remove', { number: at + 1 })}
                onClick={() => replace(at)}
              />
            </div>
          ))}
        </div>
        {replies.length < MOST_SAVED_REPLIES && (
          <Button icon={Plus} onClick={() => replace(replies.length, '')}>
            {t('my-shop.replies.add')}
          </Button>
        )}
        {error && <Notice tone="danger">{error}</Notice>}
      </ShopForm>
    </Section>
  );
}
