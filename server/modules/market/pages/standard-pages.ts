import { LISTING_LIFETIME_DAYS, MAX_PHOTOS_PER_LISTING, PROMOTION_DAYS } from '#domain/limits.ts';
import { LOCALES, languageOf, type Names } from '#domain/locales.ts';
import type { PageId, Site } from '#domain/market/site.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { SITE_PLACEHOLDER } from './render-markdown.ts';

const SAFETY_RULES = ['meet', 'advance', 'codes'];
const QUESTIONS = {
  buying: ['search', 'offer', 'meeting', 'pay', 'report'],
  selling: ['post', 'held', 'expiry', 'phone', 'shop'],
  app: ['offline', 'install', 'password', 'leave'],
};
const PROMISES = ['languages', 'offline', 'trust', 'free'];
const TERMS = ['service', 'account', 'ads', 'forbidden', 'moderation', 'deals', 'leaving'];
const PRIVACY = ['kept', 'public', 'shop', 'messages', 'device', 'figures', 'others', 'rights'];

const VALUES = {
  site: SITE_PLACEHOLDER,
  days: LISTING_LIFETIME_DAYS,
  photos: MAX_PHOTOS_PER_LISTING,
  promotionDays: PROMOTION_DAYS,
};

/** The blocks of each page's Markdown. */
const BLOCKS: Record<PageId, (t: (id: string) => string) => string[]> = {
  help: (t) => [
    t('help.lead'),
    [
      `> ## ${t('help.safety.title')}`,
      ...SAFETY_RULES.map((rule) => `> - ${t(`help.safety.${rule}`)}`),
    ].join('\n'),
    ...Object.entries(QUESTIONS).flatMap(([topic, questions]) => [
      `## ${t(`help.topic.${topic}`)}`,
      ...questions.flatMap((id) => [`### ${t(`help.${id}.question`)}`, t(`help.${id}.answer`)]),
    ]),
  ],
  about: (t) => [
    t('about.lead'),
    ...PROMISES.flatMap((id) => [`## ${t(`about.${id}.title`)}`, t(`about.${id}.body`)]),
  ],
  terms: (t) => [
    t('terms.lead'),
    ...TERMS.flatMap((id) => [`## ${t(`terms.${id}.title`)}`, t(`terms.${id}.body`)]),
  ],
  privacy: (t) => [
    t('privacy.lead'),
    ...PRIVACY.flatMap((id) => [`## ${t(`privacy.${id}.title`)}`, t(`privacy.${id}.body`)]),
  ],
};

/** What a page says until an admin writes their own, as Markdown made from the catalogues. */
export function standardPage(page: PageId, { hasPromotion }: Site): Names {
  const entries = LOCALES.map((locale) => {
    const t = (id: string) => wordsIn(locale)(id, VALUES);
    const blocks = BLOCKS[page](t);
    if (hasPromotion) blocks.push(`## ${t('promotion-page.title')}`, t(`promotion-page.${page}`));
    return [languageOf(locale), blocks.join('\n\n')];
  });
  return Object.fromEntries(entries);
}
