import type { Language, Names } from '../locales.ts';

export const DEFAULT_SITE_NAME = 'Joutia';
export const DEFAULT_ACCENT = '#3f3cc8';

export const PAGE_IDS = ['help', 'about', 'terms', 'privacy'] as const;
export type PageId = (typeof PAGE_IDS)[number];

export const SITE_LIMITS = { name: 60, tagline: 120, announcement: 300, page: 30_000 };

/** How a site presents itself. Every page carries it, so it stays small. */
export interface Site {
  /** Changes whenever the brand, the logo, a text page or the announcement does. */
  version: string;
  name: string;
  operator: string;
  contactEmail: string | null;
  tagline: Names;
  hasLogo: boolean;
  /** Promotion has a price. Without one, nothing about credit or promotion shows. */
  hasPromotion: boolean;
  /** Whether a code by SMS can sign in. */
  smsCodes: boolean;
  /** Custom properties that replace the built-in accent. Empty while the site keeps that one. */
  colours: Record<string, string>;
  announcement: { id: string; texts: Names; endsAt: string } | null;
}

export const NO_TEXTS: Names = { en: '', fr: '', ar: '' };

export const DEFAULT_SITE: Site = {
  version: '',
  name: DEFAULT_SITE_NAME,
  operator: DEFAULT_SITE_NAME,
  contactEmail: null,
  tagline: NO_TEXTS,
  hasLogo: false,
  hasPromotion: false,
  smsCodes: false,
  colours: {},
  announcement: null,
};

export interface TextPage {
  /** Safe to insert: it holds only the elements that Markdown makes. */
  html: string;
  /** The first paragraph, as plain text. */
  summary: string;
  /** That of most of its letters, since one text may serve readers of every language. */
  dir: 'ltr' | 'rtl';
}

export type TextPages = Record<PageId, Record<Language, TextPage>>;

/** The files that change with the site, and that the service worker keeps for use offline. */
export const SITE_FILES = {
  pages: '/pages.json',
  logo: '/icons/logo.png',
  favicon: '/icons/icon.svg',
  icon: '/icons/icon-192.png',
} as const;

/** An address that no cache can answer with the file of an earlier version. */
export function versioned(path: string, { version }: Pick<Site, 'version'>): string {
  return `${path}?v=${version}`;
}

/** A text in the reader's language, or else in one in which it was written. */
export function writtenText(texts: Names, language: Language): string {
  return texts[language] || texts.fr || texts.en || texts.ar;
}
