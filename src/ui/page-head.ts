import { createContext, use, useEffect, useInsertionEffect } from 'react';
import type { Photo } from '#domain/photos/photo.ts';
import { useSite } from './site.ts';

export interface PageHead {
  title: string;
  description?: string;
  /** The photo shown when the page is shared. */
  image?: Photo;
  /** Path and query of the page's one true address; its path by default. */
  canonical?: string;
  /** Structured data, given a function that turns a path into a full address. */
  jsonLd?: (absolute: (path: string) => string) => object;
  noIndex?: boolean;
  /** The HTTP status, when it is not 200. */
  status?: number;
  /** The root element's `data-frame`: words that tell the layout how to fit around the page. */
  frame?: string;
}

/** On the server, receives the head of the page being rendered. */
export const HeadListenerContext = createContext<((head: PageHead) => void) | null>(null);

export function documentTitle(title: string, siteName: string): string {
  return `${title} · ${siteName}`;
}

export function usePageHead(head: PageHead): void {
  use(HeadListenerContext)?.(head);
  const title = documentTitle(head.title, useSite().name);
  useEffect(() => {
    document.title = title;
  }, [title]);

  // With :has() in its place, every change to any page would restyle the layout. This kind of effect
  // runs before anything measures the page.
  const { frame = '' } = head;
  useInsertionEffect(() => {
    document.documentElement.dataset.frame = frame;
  }, [frame]);
}
