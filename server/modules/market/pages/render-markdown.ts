import MarkdownIt from 'markdown-it';
import type { PageId, TextPage } from '#domain/market/site.ts';

export const SITE_PLACEHOLDER = '{site}';

// HTML stays text. Pictures are off because the content security policy loads none from elsewhere.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');
markdown.validateLink = (address) => /^(https?:|mailto:|tel:|[^:]*$)/i.test(address);

type Tokens = ReturnType<typeof markdown.parse>;

const render = (tokens: Tokens) => markdown.renderer.render(tokens, markdown.options, {});

/** Each third-level heading becomes a question that opens to show what follows it. */
function renderFolded(tokens: Tokens): string {
  const parts: Tokens[] = [[]];
  for (const token of tokens) {
    const startsPart = token.type === 'heading_open' && token.level === 0 && token.tag <= 'h3';
    if (startsPart) parts.push([]);
    parts.at(-1)?.push(token);
  }
  const fold = (part: Tokens) =>
    `<details><summary>${render(part.slice(1, 2))}</summary>${render(part.slice(3))}</details>`;
  return parts.map((part) => (part[0]?.tag === 'h3' ? fold(part) : render(part))).join('');
}

export function renderMarkdown(page: PageId, source: string, siteName: string): TextPage {
  const tokens = markdown.parse(source, {});
  for (const token of tokens) {
    // The page's title is its only first-level heading.
    if (token.tag === 'h1') token.tag = 'h2';
    // A table's alignment would be a style attribute, which the content security policy blocks.
    token.attrs = token.attrs?.filter(([name]) => name !== 'style') ?? null;
    for (const piece of token.children ?? []) {
      piece.content = piece.content.split(SITE_PLACEHOLDER).join(siteName);
    }
  }
  const firstParagraph = tokens.find((_, index) => tokens[index - 1]?.type === 'paragraph_open');
  const pieces = firstParagraph?.children ?? [];
  const count = (script: RegExp) => source.match(script)?.length ?? 0;
  return {
    dir: count(/\p{sc=Arabic}/gu) > count(/\p{sc=Latin}/gu) ? 'rtl' : 'ltr',
    html: page === 'help' ? renderFolded(tokens) : render(tokens),
    summary: pieces.map(({ type, content }) => (type.endsWith('break') ? ' ' : content)).join(''),
  };
}
